//! Names the mistake behind a failure.
//!
//! A wrong name is worse than none, so two things must hold. The solution shows the mistake on
//! probes that were made to tell it from every other. And the mistake could give this very failure.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::diagnosis::file_io;
use crate::diagnosis::mistake::{Diagnosed, Mistake, MistakeCheck};
use crate::diagnosis::prober::Prober;
use crate::running::attempt::Attempt;

/// Remembers what the probes showed, from one failure to the next.
pub(crate) struct MistakeFinder<'a> {
    prober: Prober<'a>,
    /// Where the solution's text is.
    files: Vec<PathBuf>,
    file_io: OnceCell<Option<Mistake>>,
    shown: Vec<OnceCell<bool>>,
}

impl<'a> MistakeFinder<'a> {
    pub(crate) fn new<I: Diagnosed>(prober: Prober<'a>, files: Vec<PathBuf>) -> Self {
        Self {
            prober,
            files,
            file_io: OnceCell::new(),
            shown: vec![OnceCell::new(); I::CHECKS.len()],
        }
    }

    /// Whether the solution was found to read or write in the wrong place.
    pub(crate) fn found_wrong_files(&self) -> bool {
        matches!(self.file_io.get(), Some(Some(_)))
    }

    pub(crate) fn diagnose<I: Diagnosed>(&self, input: &I, failed: &Attempt) -> Option<Mistake> {
        let applies = |(check, shown): &(&MistakeCheck<I>, &OnceCell<bool>)| {
            self.prober.goes_on()
                && (check.resembles)(input, failed)
                && *shown.get_or_init(|| (check.shows)(&self.prober))
                && (check.explains)(&self.prober, input, failed)
        };
        let file_io =
            self.file_io.get_or_init(|| file_io::diagnose::<I>(&self.prober, &self.files));
        file_io.or_else(|| Some(I::CHECKS.iter().zip(&self.shown).find(applies)?.0.mistake))
    }
}
