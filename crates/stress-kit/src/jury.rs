use crate::expected::{Expected, Mismatch};

/// What a checker holds outputs against: the jury's answer if there is one, or else the solver's.
///
/// [`Jury::gems`] and [`Jury::maze`] say when the solver is asked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jury {
    pub(crate) expected: Expected,
    pub(crate) correction: Option<Expected>,
}

/// Why there is nothing to hold outputs against.
#[derive(Debug, thiserror::Error)]
pub enum JuryError<E> {
    /// The jury's answer does not have the form of one.
    #[error(transparent)]
    Answer(Mismatch),
    /// The solver failed.
    #[error(transparent)]
    Solver(E),
}

impl Jury {
    /// The output that passes.
    pub fn expected(&self) -> &Expected {
        &self.expected
    }

    /// The right output, if the jury's answer was found to be wrong. The jury's is used all the same.
    pub fn correction(&self) -> Option<&Expected> {
        self.correction.as_ref()
    }
}
