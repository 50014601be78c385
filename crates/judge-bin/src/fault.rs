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

    pub(crate) fn render(self) -> String {
        match self {
            Self::Message(message) => diagnostic::plain_error(&message),
            Self::Rendered(rendered) => rendered,
            Self::ClosedPipe => String::new(),
        }
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Message(format!("could not write {}: {error}", diagnostic::name_of(path)))
    }

    /// Of a gems solver that was given the cases from `first_case` on.
    pub(crate) fn of_gems(error: gems_solver::SolveError, first_case: usize) -> Self {
        use gems_solver::SolveError::{OverBudget, RepeatedBag, UnknownBag};
        Self::Message(match error {
            OverBudget { game, needed, budget, .. } => format!(
                "case {} needs {} of memory, but --max-memory is {}",
                first_case + game,
                size(needed, u64::div_ceil),
                size(budget, u64::div)
            ),
            UnknownBag { .. } | RepeatedBag { .. } => {
                format!("--after, in case {first_case}: {error}")
            }
            _ => error.to_string(),
        })
    }
}

/// A need is rounded up, so that passing it to `--max-memory` is enough, and a budget down.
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

impl From<maze_solver::SolveError> for Fault {
    fn from(error: maze_solver::SolveError) -> Self {
        Self::Message(match error {
            maze_solver::SolveError::OverBudget { budget, .. } => {
                format!(
                    "the maze needs more memory than --max-memory, which is {}",
                    size(budget, u64::div)
                )
            }
            _ => error.to_string(),
        })
    }
}

impl From<stress_kit::Error> for Fault {
    fn from(error: stress_kit::Error) -> Self {
        Self::Message(match error {
            stress_kit::Error::Run { .. } => format!(
                "{error}; name a built program or an interpreter, with each argument as its own \
                 word, as in `-- ./a.out` or `-- python3 mine.py`"
            ),
            _ => error.to_string(),
        })
    }
}

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        Self::Message(message.into())
    }
}
