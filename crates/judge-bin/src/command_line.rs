//! The top of the command line.

use clap::{Parser, Subcommand};

use crate::commands::{
    check, completions, explain, generate, package, solve, stress, test, validate,
};

/// Exact answers, optimal play and stress tests for Gems Fight and the trap maze
#[derive(Debug, Parser)]
#[command(name = "judge", bin_name = "judge", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  judge solve gems games.in
  judge explain maze maze.in
  judge stress maze mine.cpp
  judge test maze class

Exit codes: 0 success, 1 a negative verdict, 2 no result. `check` follows testlib's.")]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    pub(crate) command: Command,
}

// Deferred, since building every command's arguments shows in the time of a small input.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the exact answer, as an online judge expects it
    Solve(solve::Arguments),
    /// Show the optimal play, not only its value
    Explain(explain::Arguments),
    /// Check inputs against the contest's limits and exact layout
    Validate(validate::Arguments),
    /// Print one input, or write a suite of tests
    ///
    /// Sizes that are left out are chosen by the seed, within the contest's limits.
    Gen(generate::Arguments),
    /// Judge one output, as a testlib checker does
    Check(check::Arguments),
    /// Run a solution on many inputs, and hand back a small one that breaks it
    Stress(stress::Arguments),
    /// Judge one solution, or a whole class, on a set of tests
    Test(test::Arguments),
    /// Write a whole problem for Kattis, DOMjudge or Hydro
    Package(package::Arguments),
    /// Print a script of completions for a shell
    Completions(completions::Arguments),
}
