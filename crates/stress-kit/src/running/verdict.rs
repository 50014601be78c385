use std::fmt;
use std::mem::discriminant;
use std::process::ExitStatus;
use std::time::Duration;

use solution_runner::Limits;

use crate::making::expected::Mismatch;
use crate::text::excerpt;

/// What a program did wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It ended well, with the wrong output.
    WrongAnswer(Mismatch),
    /// It was still running after this long.
    TimeLimit(Duration),
    /// It ended with a failing status, or by a signal.
    Crash(ExitStatus),
    /// It printed far more than any answer needs.
    OutputLimit,
    /// It held more than this many bytes.
    MemoryLimit(u64),
    /// Its source was refused. These are the compiler's first lines.
    CompileError(String),
}

impl Verdict {
    /// Such as `wrong answer`, with no detail.
    pub fn name(&self) -> &'static str {
        match self {
            Self::WrongAnswer(_) => "wrong answer",
            Self::TimeLimit(_) => "time limit",
            Self::Crash(_) => "crash",
            Self::OutputLimit => "output limit",
            Self::MemoryLimit(_) => "memory limit",
            Self::CompileError(_) => "compile error",
        }
    }

    /// Whether two failures look like one fault. A missing answer is not like a wrong one.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::WrongAnswer(one), Self::WrongAnswer(other)) => one.kind == other.kind,
            (Self::Crash(one), Self::Crash(other)) => one == other,
            _ => discriminant(self) == discriminant(other),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:", self.name())?;
        match self {
            Self::WrongAnswer(mismatch) => write!(formatter, " {mismatch}"),
            Self::TimeLimit(limit) => {
                write!(formatter, " still running after {} s", limit.as_secs_f64())
            }
            Self::Crash(status) => write!(formatter, " {status}"),
            Self::OutputLimit => write!(formatter, " more than {} MiB", Limits::MOST_OUTPUT >> 20),
            Self::MemoryLimit(limit) => write!(formatter, " more than {} MiB", limit >> 20),
            Self::CompileError(lines) => lines.lines().try_for_each(|line| {
                write!(formatter, "\n{}", excerpt(&line.replace('\t', " "), 200))
            }),
        }
    }
}
