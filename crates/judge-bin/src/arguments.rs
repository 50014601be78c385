//! The top of the command line, and the arguments that several commands share.

use std::num::NonZeroUsize;

use bytesize::ByteSize;
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::commands::{check, completions, explain, generate, solve, stress, validate};

/// Exact answers, optimal play and stress tests for Gems Fight and the trap maze
#[derive(Debug, Parser)]
#[command(name = "judge", bin_name = "judge", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  judge solve gems games.in
  judge explain maze maze.in
  judge stress maze -- ./a.out

Exit codes: 0 success, 1 a negative verdict, 2 no result. `check` follows testlib's.")]
pub(crate) struct Arguments {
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
    /// Print a script of completions for a shell
    Completions(completions::Arguments),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Problem {
    Gems,
    Maze,
}

impl From<Problem> for stress_kit::Problem {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Gems => Self::Gems,
            Problem::Maze => Self::Maze,
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct Resources {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// The most memory for the solver's tables, such as 512MiB
    #[arg(long, value_name = "SIZE", default_value = "4GiB")]
    pub(crate) max_memory: ByteSize,
}

pub(crate) fn from_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1")
}
