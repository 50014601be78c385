use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;

use gems_solver::{BagId, Game, Position, Solver};
use input_parser::{read_gems, read_maze};
use play_report::{gems, maze};

use super::solve::with_maze_solver;
use crate::arguments::{Problem, Resources, from_one};
use crate::fault::{Fault, Status};
use crate::input::Input;
use crate::output::{Target, print};
use crate::progress::Meter;
use crate::threads;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  judge explain gems games.in --case 1 --after 3,1\n  judge explain maze maze.in --svg policy.svg"
)]
pub(crate) struct Arguments {
    /// The problem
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
    /// Gems: start from the position after these bags, counted from 1
    #[arg(long, value_name = "BAG,BAG…", value_delimiter = ',', value_parser = bag)]
    after: Vec<BagId>,
    /// Maze: also draw the policy in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    resources: Resources,
}

fn bag(text: &str) -> Result<BagId, String> {
    let bag = text.trim().parse().ok().and_then(BagId::new);
    bag.ok_or_else(|| {
        format!(
            "there is no such bag: they are numbered from 1, and no game has more than {}",
            Game::MAX_BAGS
        )
    })
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    match arguments.problem {
        Problem::Gems if arguments.svg.is_some() => Err("--svg is for `maze` only".into()),
        Problem::Maze if !arguments.after.is_empty() => Err("--after is for `gems` only".into()),
        Problem::Gems => explain_gems(arguments),
        Problem::Maze => explain_maze(arguments),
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

fn explain_gems(arguments: &Arguments) -> Result<(), Fault> {
    let games = Input::read(&arguments.file)?.parse(read_gems)?;
    let chosen = chosen(arguments.case, games.len())?;
    let (first, games) = (chosen.start + 1, &games[chosen]);

    // Whatever can be refused is refused before anything is printed.
    for (case, game) in (first..).zip(games) {
        let mut position = Position::start(game);
        let opened = arguments.after.iter().try_for_each(|&bag| position.take(bag).map(drop));
        opened.map_err(|error| Fault::of_gems(error, case))?;
    }
    let solver = Solver::new().max_memory(arguments.resources.max_memory.as_u64());
    if arguments.after.is_empty() || games.len() > 1 {
        solver.check_budget(games).map_err(|error| Fault::of_gems(error, first))?;
    }
    threads::start(
        games.chunks(1).any(|game| solver.uses_threads(game)),
        arguments.resources.threads,
    )?;

    let (meter, mut out) = (Meter::new(), BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let is_watched = io::stdout().is_terminal();
    for (case, game) in (first..).zip(games) {
        let show = |progress: gems_solver::Progress| {
            meter.show(
                (case - first) as f64 + progress.done() as f64 / progress.total() as f64,
                games.len() as f64,
            )
        };
        let play = solver
            .on_progress(&show)
            .explain(game, &arguments.after)
            .map_err(|error| Fault::of_gems(error, case))?;
        if is_watched {
            meter.clear();
        }
        if arguments.json {
            gems::write_json(&mut out, case, &play)?;
        } else {
            out.write_all(if case == first { b"" } else { b"\n" })?;
            gems::write_text(&mut out, case, &play)?;
        }
        if is_watched {
            out.flush()?;
        }
    }
    Ok(out.flush()?)
}

fn explain_maze(arguments: &Arguments) -> Result<(), Fault> {
    let target = |path| Target::new(path, vec![arguments.file.clone()]);
    let svg = arguments.svg.as_deref().map(target).transpose()?;
    let maze = Input::read(&arguments.file)?.parse(read_maze)?;
    chosen(arguments.case, 1)?;
    let policy = with_maze_solver(&maze, &arguments.resources, |solver| solver.explain(&maze))?;
    if let Some(svg) = svg {
        let mut picture = Vec::new();
        maze::write_svg(&mut picture, &policy)?;
        svg.save(&picture)?;
    }
    print(|out| {
        if arguments.json { maze::write_json(out, &policy) } else { maze::write_text(out, &policy) }
    })
}
