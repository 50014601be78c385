//! A named mistake, and how it is checked for.

use std::fmt;

use super::prober::Prober;
use crate::making::input::Input;
use crate::running::attempt::Attempt;

/// A mistake that a solution was shown to have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    name: &'static str,
    advice: &'static str,
}

impl Mistake {
    pub(crate) const fn new(name: &'static str, advice: &'static str) -> Self {
        Self { name, advice }
    }

    /// Such as `cycle`. A name keeps its meaning in later releases, which may add others.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What is wrong and how to mend it, in two sentences.
    pub fn advice(&self) -> &'static str {
        self.advice
    }

    /// The advice for a terminal, with each sentence on a line of its own.
    pub(crate) fn advice_in_lines(&self) -> String {
        self.advice.replacen(". ", ".\n", 1)
    }
}

/// The name, and the advice below it.
impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Mistake: {}\n{}", self.name, self.advice_in_lines())
    }
}

/// How to tell whether one mistake is behind a failure. Each question is put only if the one before
/// it got a yes, so the dear ones are rare.
pub(crate) struct MistakeCheck<I> {
    pub(crate) mistake: Mistake,
    /// Whether the failure is of the kind that it causes. Nothing is run or solved for this.
    pub(crate) resembles: fn(&I, &Attempt) -> bool,
    /// Whether the probes show it. This is asked once of a solution.
    pub(crate) shows: fn(&Prober<'_>) -> bool,
    /// Whether it could give this very output on this input.
    pub(crate) explains: fn(&Prober<'_>, &I, &Attempt) -> bool,
}

/// An input of a problem whose usual mistakes are known.
pub(crate) trait Diagnosed: Input {
    const CHECKS: &[MistakeCheck<Self>];
}
