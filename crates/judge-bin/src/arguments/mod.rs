//! The arguments that several commands share.

mod running;
mod sizes;
mod values;

use bytesize::ByteSize;
use clap::Args;

pub(crate) use running::{Allowance, Running};
pub(crate) use sizes::{CaseSizes, Sizes};
pub(crate) use values::{from_one, problem, seconds, seed_or_fresh};

#[derive(Debug, Args)]
pub(crate) struct Resources {
    /// The most threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// The most memory for the solver's tables, such as 512MiB
    #[arg(long, value_name = "SIZE", default_value = "4GiB")]
    pub(crate) max_memory: ByteSize,
}
