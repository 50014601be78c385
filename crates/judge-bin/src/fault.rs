//! How a command ends.

use std::io;
use std::ops::Div;
use std::path::Path;
use std::process::ExitCode;

use crate::diagnostic;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Success = 0,
    NegativeVerdict = 1,
    NoResult = 2,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Something that prevented a result.
#[derive(Debug)]
pub(crate) enum Fault {
    Message(String),
    /// An error in an input, ready to print.
    Rendered(String),
    /// Nobody is reading any more, which is no error.
    ClosedPipe,
}

impl Fault {
    pub(crate) fn report(self) -> Status {
        let status =
            if matches!(self, Self::ClosedPipe) { Status::Success } else { Status::NoResult };
        diagnostic::print(&self.render());
        status
    }

    pub(crate) fn report_all(faults: impl IntoIterator<Item = Self>) -> Status {
        faults.into_iter().map(Self::report).fold(Status::Success, Status::max)
    }

    pub(crate) fn render(self) -> String {
        match self {
            Self::Message(message) => diagnostic::plain_error(&message),
            Self::Rendered(rendered) => rendered,
            Self::ClosedPipe => String::new(),
        }
    }

    /// `Problem` is open to more variants, so each `match` on it needs this last arm.
    pub(crate) fn unknown(problem: stress_kit::Problem) -> Self {
        Self::Message(format!("this command does not take `{problem}`"))
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Message(format!("could not write {}: {error}", diagnostic::name_of(path)))
    }
}

/// Memory that is needed, rounded up, so that passing it to `--max-memory` is enough.
pub(crate) fn needed_size(bytes: u64) -> String {
    size(bytes, u64::div_ceil)
}

/// Memory that is allowed, rounded down.
pub(crate) fn allowed_size(bytes: u64) -> String {
    size(bytes, u64::div)
}

fn size(bytes: u64, divide: fn(u64, u64) -> u64) -> String {
    match bytes {
        0..10_000 => format!("{bytes} B"),
        _ if bytes < 10_000_000 && !bytes.is_multiple_of(1 << 20) => {
            format!("{} KiB", divide(bytes, 1 << 10))
        }
        _ => format!("{} MiB", divide(bytes, 1 << 20)),
    }
}

/// Files have their own messages, so a bare I/O error is standard output's.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("could not write to standard output: {error}")),
        }
    }
}

impl From<stress_kit::Error> for Fault {
    fn from(error: stress_kit::Error) -> Self {
        Self::Message(match error {
            stress_kit::Error::Run { .. } => format!(
                "{error}; name a built program or an interpreter, with each argument as its own \
                 word, as in `-- ./a.out` or `-- python3 mine.py`"
            ),
            stress_kit::Error::Runner(solution_runner::Error::UnknownLanguage { .. }) => {
                format!("{error}; to run a built program, put it after `--`")
            }
            _ => error.to_string(),
        })
    }
}

impl From<problem_package::Error> for Fault {
    fn from(error: problem_package::Error) -> Self {
        Self::Message(error.to_string())
    }
}

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}
