//! One run of a solution, and the verdict on it.

use solution_runner::{Ending, Limits, Program, Run};

use crate::error::Error;
use crate::making::expected::{Expected, Token};
use crate::progress::Watch;
use crate::running::verdict::Verdict;

#[derive(Debug, Clone)]
pub(crate) struct Attempt {
    /// `None` if it passed.
    pub(crate) verdict: Option<Verdict>,
    pub(crate) run: Run,
}

impl Attempt {
    pub(crate) fn new(
        program: &Program,
        limits: &Limits,
        (input, expected): (&str, &Expected),
        watch: Watch<'_>,
    ) -> Result<Self, Error> {
        let run = program.run(input.as_bytes(), limits, &|| watch.go_on())?;
        let verdict = match run.ending() {
            Ending::Crash(status) => Some(Verdict::Crash(status)),
            Ending::CpuLimit(limit) | Ending::WallClockLimit(limit) => {
                Some(Verdict::TimeLimit(limit))
            }
            Ending::MemoryLimit(limit) => Some(Verdict::MemoryLimit(limit)),
            Ending::OutputLimit => Some(Verdict::OutputLimit),
            Ending::FileLimit => Some(Verdict::FileLimit),
            _ => expected.compare(run.output()).err().map(Verdict::WrongAnswer),
        };
        Ok(Self { verdict, run })
    }

    /// The output of a run that ended well, if it is text.
    pub(crate) fn printed(&self) -> Option<&str> {
        str::from_utf8(self.run.output()).ok().filter(|_| self.run.ending() == Ending::Finished)
    }

    /// If the first bad token is of this `kind`, how many answers were right before it.
    pub(crate) fn mismatch(&self, kind: Token) -> Option<usize> {
        match &self.verdict {
            Some(Verdict::WrongAnswer(mismatch)) if mismatch.kind == kind => Some(mismatch.after),
            _ => None,
        }
    }

    pub(crate) fn timed_out(&self) -> bool {
        matches!(self.verdict, Some(Verdict::TimeLimit(_)))
    }

    /// Whether it used too much time or memory, which is mostly a matter of the input's size.
    pub(crate) fn ran_out(&self) -> bool {
        self.verdict.as_ref().is_some_and(Verdict::is_about_size)
    }

    pub(crate) fn fails_like(&self, other: &Self) -> bool {
        self.verdict
            .as_ref()
            .zip(other.verdict.as_ref())
            .is_some_and(|(one, other)| one.is_like(other))
    }

    /// Whether a deterministic solution could have given both, on one input.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        match (self.printed(), other.printed()) {
            (Some(one), Some(other)) => one == other,
            _ => self.fails_like(other),
        }
    }
}
