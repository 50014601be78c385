//! The `judge` command: arguments, files, exit codes and progress around the libraries.

mod arguments;
mod commands;
mod diagnostic;
mod fault;
mod input;
mod output;
mod progress;
mod shell;
mod signals;
mod solvers;
mod test_folder;
mod testlib;

fn main() -> std::process::ExitCode {
    commands::run(&Vec::from_iter(std::env::args_os()))
}
