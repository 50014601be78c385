//! The `judge` command: arguments, files, exit codes and progress around the libraries.

mod arguments;
mod command_line;
mod commands;
mod diagnostic;
mod fault;
mod input;
mod output;
mod problems;
mod progress;
mod shell;
mod signals;
mod suite;
mod test_folder;
mod testlib;
mod threads;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use command_line::{Command, CommandLine};
use commands::{check, completions, explain, generate, package, solve, stress, test, validate};

fn main() -> ExitCode {
    let arguments = match CommandLine::try_parse() {
        Ok(arguments) => arguments,
        Err(error)
            if error.use_stderr()
                && std::env::args_os().nth(1).is_some_and(|command| command == "check") =>
        {
            return check::usage_error(&error);
        }
        Err(error) => error.exit(),
    };
    let result = match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Check(arguments) => return check::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Test(arguments) => test::run(&arguments),
        Command::Package(arguments) => package::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, CommandLine::command()),
    };
    result.unwrap_or_else(fault::Fault::report).into()
}
