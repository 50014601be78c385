//! Runs someone else's program, whatever it does.
//!
//! Each pipe has its own thread, so a program that writes before it reads, or never reads, blocks
//! nothing. On Unix it gets a process group of its own, which is killed however the run ends.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::{Error, Verdict};

pub(crate) const MOST_OUTPUT: usize = 1 << 20;
const ERRORS_KEPT: usize = 4096;
/// How long to wait for pipes that a process outside the group holds open.
const GRACE: Duration = Duration::from_millis(250);

/// A command and its arguments. No shell reads them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
}

pub(crate) struct Run {
    /// What went wrong before the output is even looked at.
    pub(crate) fault: Option<Verdict>,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: Vec<u8>,
}

impl Program {
    /// The program `name`, a path or one found on `PATH`.
    pub fn new(name: impl Into<OsString>) -> Self {
        Self { name: name.into(), arguments: Vec::new() }
    }

    /// Adds arguments.
    #[must_use]
    pub fn args(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    /// `go_on` is asked every few milliseconds.
    pub(crate) fn run(
        &self,
        input: String,
        timeout: Duration,
        go_on: impl Fn() -> Result<(), Error>,
    ) -> Result<Run, Error> {
        let failed =
            |cause| Error::Run { program: self.name.to_string_lossy().into_owned(), cause };
        let mut group =
            Group::spawn(Command::new(&self.name).args(&self.arguments)).map_err(failed)?;
        let started = Instant::now();
        let (drained, all_drained) = mpsc::channel::<()>();
        let stdin = group.0.stdin.take();
        // A program need not read its input, so a broken pipe is no error.
        thread::Builder::new()
            .spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))
            .map_err(failed)?;
        let output = Capture::start(group.0.stdout.take(), drained.clone(), |bytes| {
            bytes.truncate(MOST_OUTPUT + 1)
        })
        .map_err(failed)?;
        let keep_end =
            |bytes: &mut Vec<u8>| drop(bytes.drain(..bytes.len().saturating_sub(ERRORS_KEPT)));
        let errors = Capture::start(group.0.stderr.take(), drained, keep_end).map_err(failed)?;

        let status: Option<ExitStatus> = loop {
            go_on()?;
            let status = group.0.try_wait().map_err(failed)?;
            if status.is_some()
                || started.elapsed() >= timeout
                || output.bytes().len() > MOST_OUTPUT
            {
                break status;
            }
            thread::sleep(
                (started.elapsed() / 16).clamp(Duration::from_micros(50), Duration::from_millis(5)),
            );
        };
        drop(group);
        let _ = all_drained.recv_timeout(GRACE);

        let (output, errors) =
            (std::mem::take(&mut *output.bytes()), std::mem::take(&mut *errors.bytes()));
        let fault = match status {
            _ if output.len() > MOST_OUTPUT => Some(Verdict::OutputLimit),
            None => Some(Verdict::TimeLimit(timeout)),
            Some(status) => (!status.success()).then_some(Verdict::Crash(status)),
        };
        Ok(Run { fault, output, errors })
    }
}

/// A child and all that it starts. Dropping it kills and reaps them.
struct Group(Child);

impl Group {
    fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map(Self)
    }
}

impl Drop for Group {
    // Each of these fails only when its process is already gone.
    fn drop(&mut self) {
        #[cfg(unix)]
        let group = rustix::process::Pid::from_child(&self.0);
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        let _ = self.0.kill();
        let _ = self.0.wait();
        // Orphans come to this process only if it has made itself their reaper.
        #[cfg(unix)]
        while rustix::process::waitpgid(group, rustix::process::WaitOptions::empty()).is_ok() {}
    }
}

/// What a pipe has given so far.
#[derive(Clone, Default)]
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    /// `trim` bounds the bytes after each read, and `drained` is dropped at the pipe's end.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        drained: mpsc::Sender<()>,
        trim: fn(&mut Vec<u8>),
    ) -> io::Result<Self> {
        let (capture, mut chunk) = (Self::default(), [0; 8192]);
        let (Some(mut pipe), shared) = (pipe, capture.clone()) else { return Ok(capture) };
        thread::Builder::new().spawn(move || {
            // Once the run is over nobody looks, so stop rather than drain an escaped process for ever.
            while Arc::strong_count(&shared.0) > 1 {
                match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                    Ok(len) => {
                        let mut bytes = shared.bytes();
                        bytes.extend_from_slice(&chunk[..len]);
                        trim(&mut bytes);
                    }
                }
            }
            drop(drained);
        })?;
        Ok(capture)
    }

    fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
