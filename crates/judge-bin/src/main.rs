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
mod warnings;

fn main() -> std::process::ExitCode {
    // On Windows the shell leaves `*.in` for the program to expand.
    commands::run(&Vec::from_iter(wild::args_os()))
}
