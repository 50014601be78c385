//! How far long work has got, and how it is cancelled.

use std::fmt;
use std::ops::ControlFlow;

use crate::error::Error;

/// What is being done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Making tests, and solving them.
    Making,
    /// Building solutions from their sources.
    Building,
    /// Running solutions.
    Running,
    /// Making a failing input smaller.
    Shrinking,
    /// Probing solutions for their mistakes.
    Diagnosing,
    /// Marking a class. Its steps are students.
    Marking,
}

/// How far a run has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    stage: Stage,
    done: usize,
    total: Option<usize>,
}

impl Progress {
    /// What is being done.
    pub fn stage(self) -> Stage {
        self.stage
    }

    /// The steps of this stage that are behind. In a stress run, they are the inputs passed so far.
    pub fn passed(self) -> usize {
        self.done
    }

    /// The steps of this stage, if they are known.
    pub fn total(self) -> Option<usize> {
        self.total
    }

    /// Whether a failure has been found, and is being made smaller.
    pub fn is_shrinking(self) -> bool {
        self.stage == Stage::Shrinking
    }
}

type Callback<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The user's callback, and what to tell it.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    callback: Option<Callback<'a>>,
    progress: Progress,
}

impl<'a> Watch<'a> {
    pub(crate) const NOBODY: Self =
        Self { callback: None, progress: Progress { stage: Stage::Making, done: 0, total: None } };

    pub(crate) fn new(callback: Callback<'a>) -> Self {
        Self { callback: Some(callback), ..Self::NOBODY }
    }

    pub(crate) fn at(self, stage: Stage, done: usize, total: Option<usize>) -> Self {
        Self { progress: Progress { stage, done, total }, ..self }
    }

    pub(crate) fn go_on(&self) -> ControlFlow<()> {
        self.callback.map_or(ControlFlow::Continue(()), |callback| callback(self.progress))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        self.go_on().continue_value().ok_or(Error::Cancelled)
    }

    /// A solver's error, unless the solver stopped only because it was told to.
    pub(crate) fn or_cancelled(&self, error: impl Into<Error>) -> Error {
        self.check().err().unwrap_or_else(|| error.into())
    }
}

impl fmt::Debug for Watch<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Watch").finish_non_exhaustive()
    }
}
