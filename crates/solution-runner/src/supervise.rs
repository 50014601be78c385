//! Watches one process from its start to its end, whatever it does.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::ops::ControlFlow;
use std::process::{Command, ExitStatus};

use crate::capture::Capture;
use crate::error::Error;
use crate::folder::Folder;
use crate::group::Group;
use crate::limits::Limits;
use crate::meter::Meter;
use crate::run::{Ending, Run};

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
    let mut capture = Capture::attach(&mut command).map_err(failed)?;
    let mut group = Group::spawn(command, limits.stack()).map_err(failed)?;
    if folder.is_some() {
        group.spare_the_disk();
    }
    let mut meter = Meter::start(group.id(), limits);

    let stopped_for = loop {
        if go_on().is_break() {
            return Err(Error::Cancelled);
        }
        capture.wait(&group, meter.until_next_look());
        capture.read();
        if group.has_ended().map_err(failed)? {
            break None;
        }
        if limits.uses_streams() && capture.has_too_much_output()
            || folder.is_some_and(Folder::has_too_much_output)
        {
            break Some(Ending::OutputLimit);
        }
        if let Some(limit) = meter.look() {
            break Some(limit);
        }
    };
    let wall_clock = meter.elapsed();
    let ended = group.end().map_err(failed)?;
    meter.settle(&ended.rusage);

    let (printed, errors) = capture.finish();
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
        cpu_time: meter.cpu_time(),
        wall_clock,
        peak_memory: meter.peak_memory(),
        files_made: folder.map(Folder::files_made).unwrap_or_default(),
    })
}

/// A file with no name, so there is nothing to clear away.
fn regular_file(bytes: &[u8]) -> io::Result<File> {
    #[cfg(target_os = "linux")]
    let mut file = File::from(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?);
    #[cfg(not(target_os = "linux"))]
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

#[cfg(unix)]
fn wrote_too_large_a_file(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    status.signal() == Some(rustix::process::Signal::XFSZ.as_raw())
}

#[cfg(not(unix))]
fn wrote_too_large_a_file(_: ExitStatus) -> bool {
    false
}
