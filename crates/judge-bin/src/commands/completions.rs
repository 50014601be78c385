use std::io::Write;

use clap_complete::Shell;

use crate::fault::{Fault, Status};
use crate::output::print;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  source <(judge completions bash)")]
pub(crate) struct Arguments {
    /// The shell
    shell: Shell,
}

pub(crate) fn run(arguments: &Arguments, mut judge: clap::Command) -> Result<Status, Fault> {
    // `generate` panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut judge, "judge", &mut script);
    print(|out| out.write_all(&script))?;
    Ok(Status::Success)
}
