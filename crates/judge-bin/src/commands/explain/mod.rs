mod gems;
mod maze;

use std::io;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::{Path, PathBuf};

use stress_kit::Problem;

use crate::arguments::{Resources, from_one, problem};
use crate::diagnostic;
use crate::fault::{Fault, Status};
use crate::output::Target;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  judge explain gems games.in --case 1 --after 3,1\n  judge explain gems games.in --table\n  judge explain maze maze.in --html policy.html\n  judge explain maze maze.in --after RD,harmful"
)]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the plain method's table of states, in place of the play
    #[arg(long)]
    table: bool,
    /// Print one JSON object for each case, or each state of --table, with nothing left out
    #[arg(long)]
    json: bool,
    /// Explain only this case, counted from 1
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<NonZeroUsize>,
    /// Start from the position after these moves: bags as in 3,1, or a walk as in RD,harmful,L
    #[arg(long, value_name = "MOVES")]
    after: Vec<String>,
    /// Also write a page to click through, one position at a time, in this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Maze: also draw the policy in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

impl Arguments {
    /// Given more than once, --after goes on from where it stopped.
    fn after(&self) -> Option<String> {
        (!self.after.is_empty()).then(|| self.after.join(","))
    }

    /// A file to write, if it is asked for. It may not be the input.
    fn target(&self, path: Option<&Path>) -> Result<Option<Target>, Fault> {
        path.map(|path| Target::new(path, vec![self.file.clone()])).transpose()
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let Arguments { problem, table, json, after, html, svg, .. } = arguments;
    if *table && *json && !after.is_empty() {
        diagnostic::warn("--after does not change the table as JSON, which has every state");
    }
    let [svg, html] = [svg, html].map(|path| std::path::absolute(path.as_ref()?).ok());
    match *problem {
        Problem::Gems if arguments.svg.is_some() => Err("--svg is for `maze` only".into()),
        _ if svg.is_some() && svg == html => Err("--svg and --html name the same file".into()),
        Problem::Gems => gems::run(arguments),
        Problem::Maze => maze::run(arguments),
        other => Err(Fault::unknown(other)),
    }?;
    Ok(Status::Success)
}

/// Fills a file, if it is asked for.
fn save(
    target: Option<Target>,
    write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> Result<(), Fault> {
    let Some(target) = target else { return Ok(()) };
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    target.save(&bytes)
}

/// The indices of the cases asked for.
fn chosen(case: Option<NonZeroUsize>, cases: usize) -> Result<Range<usize>, Fault> {
    match case.map(NonZeroUsize::get) {
        None => Ok(0..cases),
        Some(case) if case <= cases => Ok(case - 1..case),
        Some(case) => {
            Err(Fault::Message(format!("there is no case {case}: the input has {cases}")))
        }
    }
}
