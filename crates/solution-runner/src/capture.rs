//! Collects standard output and standard error without ever blocking on either.

use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::group::Group;
use crate::limits::Limits;
use crate::standard_error::StandardError;

const CHUNK: usize = 1 << 14;
/// More than a pipe holds, yet bounded, since a process that left the group may write for ever.
const MOST_CHUNKS_AT_ONCE: usize = 2 * Limits::MOST_OUTPUT / CHUNK;

pub(crate) struct Capture {
    output_stream: Stream,
    error_stream: Stream,
    output: Vec<u8>,
    errors: StandardError,
}

impl Capture {
    pub(crate) fn attach(command: &mut Command) -> io::Result<Self> {
        let ((output_stream, stdout), (error_stream, stderr)) = (Stream::open()?, Stream::open()?);
        command.stdout(stdout).stderr(stderr);
        Ok(Self { output_stream, error_stream, output: Vec::new(), errors: Default::default() })
    }

    /// Takes in what has been written so far.
    pub(crate) fn read(&mut self) {
        self.output_stream.read(|bytes| {
            let room = Limits::MOST_OUTPUT + 1 - self.output.len();
            self.output.extend_from_slice(&bytes[..bytes.len().min(room)]);
        });
        self.error_stream.read(|bytes| self.errors.push(bytes));
    }

    pub(crate) fn has_too_much_output(&self) -> bool {
        self.output.len() > Limits::MOST_OUTPUT
    }

    pub(crate) fn finish(mut self) -> (Vec<u8>, StandardError) {
        self.read();
        (self.output, self.errors)
    }

    /// Returns when there is something to read, the program has ended, or `most` has passed.
    #[cfg(unix)]
    pub(crate) fn wait(&self, group: &Group, most: Duration) {
        use rustix::event::{PollFd, PollFlags, poll};
        use std::os::fd::AsFd;

        let streams = [&self.output_stream, &self.error_stream];
        let open = streams.into_iter().filter_map(|stream| stream.0.as_ref().map(File::as_fd));
        let mut awaited: Vec<_> = (open.chain(group.end_notice()))
            .map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN))
            .collect();
        // A signal only cuts the wait short.
        let _ = poll(&mut awaited, Some(&most.try_into().unwrap_or_default()));
    }

    #[cfg(not(unix))]
    pub(crate) fn wait(&self, _: &Group, most: Duration) {
        std::thread::sleep(most);
    }
}

/// Our end of what the program writes to, until it is closed.
struct Stream(Option<File>);

impl Stream {
    #[cfg(unix)]
    fn open() -> io::Result<(Self, Stdio)> {
        let (ours, theirs) = io::pipe()?;
        rustix::io::ioctl_fionbio(&ours, true)?;
        Ok((Self(Some(std::os::fd::OwnedFd::from(ours).into())), theirs.into()))
    }

    /// Reading a pipe would block here, so a file stands in for it.
    #[cfg(not(unix))]
    fn open() -> io::Result<(Self, Stdio)> {
        let theirs = tempfile::NamedTempFile::new()?;
        Ok((Self(Some(theirs.reopen()?)), theirs.into_file().into()))
    }

    fn read(&mut self, mut keep: impl FnMut(&[u8])) {
        let mut chunk = [0; CHUNK];
        for _ in 0..MOST_CHUNKS_AT_ONCE {
            match self.0.as_mut().map(|file| file.read(&mut chunk)) {
                Some(Ok(0)) if cfg!(unix) => self.0 = None,
                Some(Ok(len @ 1..)) => keep(&chunk[..len]),
                _ => break,
            }
        }
    }
}
