mod gems;
mod maze;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use stress_kit::Problem;

use crate::arguments::{Resources, from_one, problem};
use crate::fault::{Fault, Status};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  judge explain gems games.in --case 1 --after 3,1\n  judge explain maze maze.in --svg policy.svg\n  judge explain maze maze.in --after RD,harmful"
)]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print one JSON object for each case, with nothing left out
    #[arg(long)]
    json: bool,
    /// Explain only this case, counted from 1
    #[arg(long, value_name = "N", value_parser = from_one)]
    case: Option<NonZeroUsize>,
    /// Start from the position after these moves: bags as in 3,1, or a walk as in RD,harmful,L
    #[arg(long, value_name = "MOVES")]
    after: Vec<String>,
    /// Maze: also draw the policy in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let &Arguments { problem, ref file, json, case, ref after, ref svg, ref resources } = arguments;
    let svg = svg.as_deref();
    // Given more than once, --after goes on from where it stopped.
    let joined = (!after.is_empty()).then(|| after.join(","));
    let after = joined.as_deref();
    match problem {
        Problem::Gems if svg.is_some() => Err("--svg is for `maze` only".into()),
        Problem::Gems => gems::run(&gems::Request { file, json, case, after, resources }),
        Problem::Maze => maze::run(&maze::Request { file, json, case, after, svg, resources }),
        other => Err(Fault::unknown(other)),
    }?;
    Ok(Status::Success)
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
