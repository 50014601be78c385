use std::ffi::OsString;
use std::time::Duration;

use bytesize::ByteSize;
use clap::Args;
use stress_kit::{Files, Program, Rules, Solution};

use super::values::seconds;
use crate::shell;

#[derive(Debug, Args)]
pub(crate) struct Allowance {
    /// The CPU time for one input
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// The most resident memory, such as 256MiB; the stack may be as large
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    pub(crate) memory_limit: Option<u64>,
}

#[derive(Debug, Args)]
pub(crate) struct Running {
    #[command(flatten)]
    pub(crate) allowance: Allowance,
    /// The solution reads and writes these files, in place of the standard streams
    #[arg(long, value_name = "IN,OUT")]
    pub(crate) files: Option<Files>,
    /// Keep the solution from your files and from TCP, as `judge mark` does
    #[arg(long)]
    pub(crate) confine: bool,
    /// A built solution and its arguments; no shell reads them
    #[arg(last = true, value_name = "COMMAND")]
    pub(crate) command: Vec<OsString>,
}

/// A bare `256` is far likelier to mean mebibytes than bytes, so it is refused.
fn memory(text: &str) -> Result<u64, &'static str> {
    let bytes = text.parse().ok().map(|size: ByteSize| size.as_u64());
    bytes
        .filter(|&bytes| bytes >= 1 << 20)
        .ok_or("expected a size of at least 1MiB, such as 256MiB")
}

impl Allowance {
    pub(crate) fn rules(&self) -> Rules<'static> {
        Rules::new().time_limit(self.time_limit).memory_limit(self.memory_limit)
    }
}

impl Running {
    pub(crate) fn rules(&self) -> Rules<'_> {
        self.allowance.rules().files(self.files.as_ref())
    }

    /// The command after `--`, if there is one.
    pub(crate) fn command(&self) -> Option<Solution> {
        let (name, arguments) = self.command.split_first()?;
        Some(Solution::command(shell::line(&self.command), Program::new(name).args(arguments)))
    }
}
