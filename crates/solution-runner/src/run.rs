use std::ffi::OsString;
use std::process::ExitStatus;
use std::time::Duration;

/// How a run ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// With exit code 0, inside every limit.
    Finished,
    /// With another exit code, or by a signal.
    Crash(ExitStatus),
    /// It used more CPU time than this limit.
    CpuLimit(Duration),
    /// It was still running at this wall-clock limit, or had slept this long.
    WallClockLimit(Duration),
    /// It held more than this limit, in bytes.
    MemoryLimit(u64),
    /// It wrote more than [`Limits::MOST_OUTPUT`](crate::Limits::MOST_OUTPUT).
    OutputLimit,
}

/// What a program did with one input.
#[derive(Debug, Clone)]
pub struct Run {
    pub(crate) ending: Ending,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: Vec<u8>,
    pub(crate) sanitizer_report: Option<String>,
    pub(crate) cpu_time: Duration,
    pub(crate) wall_clock: Duration,
    pub(crate) peak_memory: u64,
    pub(crate) files_made: Vec<OsString>,
}

impl Run {
    /// How it ended.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Its standard output, or its named output file; cut one byte past the limit.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    /// Its standard error. Of a long one, the first and last 4 KiB, with a line `…` between them.
    pub fn errors(&self) -> &[u8] {
        &self.errors
    }

    /// The start of what a sanitizer reported, wherever in standard error that was.
    pub fn sanitizer_report(&self) -> Option<&str> {
        self.sanitizer_report.as_deref()
    }

    /// User and system time, of all its threads and children.
    pub fn cpu_time(&self) -> Duration {
        self.cpu_time
    }

    /// The time from its start to its end, less pauses.
    pub fn wall_clock(&self) -> Duration {
        self.wall_clock
    }

    /// The most bytes that it and its children held resident; 0 if it ended too soon to tell.
    pub fn peak_memory(&self) -> u64 {
        self.peak_memory
    }

    /// The files that it left in its scratch folder, sorted, less the named input and output.
    /// Empty for a command that ran in our own working folder.
    pub fn files_made(&self) -> &[OsString] {
        &self.files_made
    }
}

/// What a process and its descendants are using, at one look.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) cpu_time: Duration,
    /// The most bytes that any one of them has held so far.
    pub(crate) largest_peak: u64,
    /// The bytes that they hold together, if there are several.
    pub(crate) held_together: u64,
    /// Whether any thread is running, or waiting for a core or the disk.
    pub(crate) is_awake: bool,
}
