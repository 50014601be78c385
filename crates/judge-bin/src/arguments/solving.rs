use bytesize::ByteSize;
use clap::Args;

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
    /// Use the plain recurrence, as a second opinion: slower, and it needs more memory
    #[arg(long)]
    pub(crate) plain: bool,
}
