use std::io::Write;
use std::path::{Path, PathBuf};

use input_parser::{validate_gems, validate_maze};

use crate::arguments::Problem;
use crate::fault::{Fault, Status};
use crate::input::Input;
use crate::output::print;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  judge validate maze data/*.in\n\nExit codes: 0 all valid, 1 some invalid, 2 some unreadable."
)]
pub(crate) struct Arguments {
    /// The problem
    problem: Problem,
    /// The inputs; - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let statuses = arguments
        .files
        .iter()
        .map(|path| validate(arguments.problem, path).unwrap_or_else(Fault::report));
    Ok(statuses.fold(Status::Success, Status::max))
}

fn validate(problem: Problem, path: &Path) -> Result<Status, Fault> {
    let input = Input::read(path)?;
    let source = input.source()?;
    let violation = match problem {
        Problem::Gems => validate_gems(&source).err(),
        Problem::Maze => validate_maze(&source).err(),
    };
    if let Some(violation) = violation {
        input.fault(&source, &violation).report();
        return Ok(Status::NegativeVerdict);
    }
    print(|out| writeln!(out, "{}: valid", input.name))?;
    Ok(Status::Success)
}
