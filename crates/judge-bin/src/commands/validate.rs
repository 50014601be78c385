use std::io::Write;
use std::path::{Path, PathBuf};

use stress_kit::{Problem, Version};

use crate::arguments::{Sizes, problem};
use crate::diagnostic;
use crate::fault::{Fault, Status};
use crate::input::Input;
use crate::output::{Target, print};
use crate::testlib::Grouping;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  judge validate maze data/*.in\n  judge validate gems --bags 26 hard/*.in\n\nExit codes: 0 all valid, 1 some invalid, 2 some unreadable."
)]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The inputs; - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    grouping: Grouping,
    /// Written as testlib does for a validator that names no variables: empty
    #[arg(long = "testOverviewLogFileName", value_name = "FILE")]
    overview_log: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Limits of a harder version")]
    limits: Sizes,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let version = arguments.limits.version(arguments.problem)?;
    // To testlib these two names are the streams, which need nothing written.
    let is_file = |log: &&PathBuf| *log != Path::new("stdout") && *log != Path::new("stderr");
    if let Some(log) = arguments.overview_log.as_ref().filter(is_file) {
        Target::new(log, arguments.files.clone())?.save(b"")?;
    }
    let statuses =
        arguments.files.iter().map(|path| validate(&version, path).unwrap_or_else(Fault::report));
    Ok(statuses.fold(Status::Success, Status::max))
}

fn validate(version: &Version, path: &Path) -> Result<Status, Fault> {
    let input = Input::read(path)?;
    let source = input.source()?;
    match version.validate(&source) {
        Ok(warnings) => diagnostic::print(&input.warnings(&source, &warnings)),
        Err(violation) => {
            input.fault(&source, &violation).report();
            return Ok(Status::NegativeVerdict);
        }
    }
    print(|out| writeln!(out, "{}: valid", input.name))?;
    Ok(Status::Success)
}
