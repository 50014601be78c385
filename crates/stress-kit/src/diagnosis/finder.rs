//! Names the mistake behind a failure.
//!
//! A wrong name is worse than none, so two things must hold. The solution shows the mistake on
//! probes that were made to tell it from every other. And the mistake could give this very failure.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::diagnosis::file_io::{self, WrongFiles};
use crate::diagnosis::mistake::{Diagnosed, Mistake, MistakeCheck};
use crate::diagnosis::prober::Prober;
use crate::running::attempt::Attempt;

/// Remembers what the probes showed, from one failure to the next.
pub(crate) struct MistakeFinder<'a> {
    prober: Prober<'a>,
    /// Where the solution's text is.
    files: Vec<PathBuf>,
    file_io: OnceCell<Option<WrongFiles>>,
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

    /// Where the solution reads and writes, if that was found to be the wrong place.
    pub(crate) fn wrong_files(&self) -> Option<String> {
        Some(self.file_io.get()?.as_ref()?.sentence.clone())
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
        let file_io = file_io.as_ref().map(|found| found.mistake);
        file_io.or_else(|| Some(I::CHECKS.iter().zip(&self.shown).find(applies)?.0.mistake))
    }
}
