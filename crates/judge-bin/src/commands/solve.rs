use std::path::PathBuf;

use crate::arguments::{Problem, Resources, Solving};
use crate::fault::{Fault, Status};
use crate::input::Input;
use crate::problems::{gems, maze};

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
    #[command(flatten)]
    solving: Solving,
    #[command(flatten)]
    resources: Resources,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let input = Input::read(&arguments.file)?;
    let print = match arguments.problem {
        Problem::Gems => gems::answer::print_leads,
        Problem::Maze => maze::answer::print_chance,
    };
    print(input, &arguments.solving, &arguments.resources)?;
    Ok(Status::Success)
}
