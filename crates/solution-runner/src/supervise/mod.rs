//! Watches one process from its start to its end, whatever it does.

mod meter;
mod standard_error;

use std::fs::File;
use std::io::{self, Seek, Write};
use std::ops::ControlFlow;
use std::process::Command;

use meter::Meter;
pub use meter::{Pause, pause};
use standard_error::StandardError;

use crate::error::Error;
use crate::folder::Folder;
use crate::limits::Limits;
use crate::run::{Ending, Run};
use crate::system::{self, Group, wrote_too_large_a_file};

pub(crate) fn supervise(
    mut command: Command,
    input: &[u8],
    folder: Option<&Folder>,
    limits: &Limits,
    go_on: &dyn Fn() -> ControlFlow<()>,
) -> Result<Run, Error> {
    let program = command.get_program().to_string_lossy().into_owned();
    let failed = |cause| Error::Run { program: program.clone(), cause };
    command.stdin(regular_file(input).map_err(failed)?);
    if let Some(folder) = folder {
        command.current_dir(folder.path());
    }
    let mut group = Group::spawn(command, limits.stack()).map_err(failed)?;
    if folder.is_some() {
        group.limit_files();
    }
    let mut meter = Meter::start(limits);
    let (mut printed, mut errors) = (Vec::new(), StandardError::default());

    let stopped_for = loop {
        if go_on().is_break() {
            return Err(Error::Cancelled);
        }
        group.wait(meter.until_next_look());
        group.read([&mut |bytes| keep(&mut printed, bytes), &mut |bytes| errors.push(bytes)]);
        if group.has_ended().map_err(failed)? {
            break None;
        }
        if limits.uses_streams() && printed.len() > Limits::MOST_OUTPUT
            || folder.is_some_and(Folder::has_too_much_output)
        {
            break Some(Ending::OutputLimit);
        }
        if let Some(limit) = meter.look(&mut group) {
            break Some(limit);
        }
    };
    let wall_clock = meter.elapsed();
    let ended = group.end().map_err(failed)?;
    meter.settle(&ended.rusage);

    group.read([&mut |bytes| keep(&mut printed, bytes), &mut |bytes| errors.push(bytes)]);
    let written = folder.and_then(Folder::output);
    let output =
        written.filter(|file| !file.is_empty() || !limits.uses_streams()).unwrap_or(printed);
    let ending = if output.len() > Limits::MOST_OUTPUT || wrote_too_large_a_file(ended.status) {
        Ending::OutputLimit
    } else if let Some(limit) = stopped_for.or_else(|| meter.limit_passed()) {
        limit
    } else if ended.status.success() {
        Ending::Finished
    } else {
        Ending::Crash(ended.status)
    };
    let (errors, sanitizer_report) = errors.finish();
    Ok(Run {
        ending,
        output,
        errors,
        sanitizer_report,
        cpu_time: meter.cpu_time,
        wall_clock,
        peak_memory: meter.peak_memory,
        files_made: folder.map(Folder::files_made).unwrap_or_default(),
    })
}

/// A file with no name, so there is nothing to clear away.
fn regular_file(bytes: &[u8]) -> io::Result<File> {
    let mut file = system::input_file()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

/// One byte past the limit is enough to show that it was passed.
fn keep(output: &mut Vec<u8>, bytes: &[u8]) {
    let room = Limits::MOST_OUTPUT + 1 - output.len();
    output.extend_from_slice(&bytes[..bytes.len().min(room)]);
}
