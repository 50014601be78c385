use std::io::Write;
use std::path::PathBuf;

use gems_solver::{Game, Lead};
use input_parser::{read_gems, read_maze};
use maze_solver::{Maze, Probability};

use crate::arguments::{Problem, Resources};
use crate::fault::{Fault, Status};
use crate::input::Input;
use crate::output::print;
use crate::progress::Meter;
use crate::threads;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  judge solve gems games.in\n  judge solve maze --exact < maze.in"
)]
pub(crate) struct Arguments {
    /// The problem
    problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the maze's answer as a fraction in lowest terms
    #[arg(long)]
    exact: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    resources: Resources,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let input = Input::read(&arguments.file)?;
    match arguments.problem {
        Problem::Gems => {
            let leads = leads(&input.parse(read_gems)?, &arguments.resources)?;
            print(|out| {
                (1..).zip(leads).try_for_each(|(case, lead)| {
                    if arguments.json {
                        play_report::gems::write_lead_json(&mut *out, case, lead)
                    } else {
                        writeln!(out, "{lead}")
                    }
                })
            })?;
        }
        Problem::Maze => {
            let chance = probability(&input.parse(read_maze)?, &arguments.resources)?;
            print(|out| match arguments {
                Arguments { json: true, .. } => {
                    play_report::maze::write_probability_json(out, chance)
                }
                Arguments { exact: true, .. } => writeln!(out, "{}", chance.exact()),
                _ => writeln!(out, "{chance}"),
            })?;
        }
    }
    Ok(Status::Success)
}

pub(super) fn leads(games: &[Game], resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let meter = Meter::new();
    let show = |progress: gems_solver::Progress| {
        meter.show(progress.done() as f64, progress.total() as f64)
    };
    let solver =
        gems_solver::Solver::new().max_memory(resources.max_memory.as_u64()).on_progress(&show);
    threads::start(solver.uses_threads(games), resources.threads)?;
    solver.leads(games).map_err(|error| Fault::of_gems(error, 1))
}

pub(super) fn probability(maze: &Maze, resources: &Resources) -> Result<Probability, Fault> {
    with_maze_solver(maze, resources, |solver| solver.probability(maze))
}

pub(super) fn with_maze_solver<T>(
    maze: &Maze,
    resources: &Resources,
    solve: impl FnOnce(maze_solver::Solver<'_>) -> Result<T, maze_solver::SolveError>,
) -> Result<T, Fault> {
    let meter = Meter::new();
    let show = |progress: maze_solver::Progress| {
        meter.show(progress.done() as f64, progress.total() as f64)
    };
    let solver =
        maze_solver::Solver::new().max_memory(resources.max_memory.as_u64()).on_progress(&show);
    threads::start(solver.uses_threads(maze), resources.threads)?;
    Ok(solve(solver)?)
}
