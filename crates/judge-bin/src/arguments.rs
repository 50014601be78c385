//! The arguments that several commands share.

use std::num::NonZeroUsize;

use bytesize::ByteSize;
use clap::{Args, ValueEnum};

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

#[derive(Debug, Args)]
pub(crate) struct Solving {
    /// Print the maze's answer as a fraction in lowest terms
    #[arg(long)]
    pub(crate) exact: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    pub(crate) json: bool,
}

pub(crate) fn from_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1")
}
