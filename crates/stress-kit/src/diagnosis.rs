//! Names the mistake behind a failure.
//!
//! A wrong name is worse than none, so two things must hold. The mistake could give this very
//! failure. And the solution shows it on probes that were made to tell it from every other.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::attempt::Attempt;
use crate::file_io;
use crate::mistake::Mistake;
use crate::patient::Patient;
use crate::subject::Subject;

pub(crate) struct Suspect<Input> {
    pub(crate) mistake: Mistake,
    /// Whether it could give this failure on this input.
    pub(crate) explains: fn(&Patient<'_>, &Input, &Attempt) -> bool,
    /// Whether the probes show it.
    pub(crate) shows: fn(&Patient<'_>) -> bool,
}

pub(crate) trait Diagnosed: Subject {
    const SUSPECTS: &[Suspect<Self>];
}

/// Remembers what the probes showed, from one failure to the next.
pub(crate) struct Doctor<'a> {
    patient: Patient<'a>,
    /// Where the solution's text is.
    files: Vec<PathBuf>,
    file_io: OnceCell<Option<Mistake>>,
    shown: Vec<OnceCell<bool>>,
}

impl<'a> Doctor<'a> {
    pub(crate) fn new<S: Diagnosed>(patient: Patient<'a>, files: Vec<PathBuf>) -> Self {
        Self {
            patient,
            files,
            file_io: OnceCell::new(),
            shown: vec![OnceCell::new(); S::SUSPECTS.len()],
        }
    }

    pub(crate) fn diagnose<S: Diagnosed>(&self, input: &S, failed: &Attempt) -> Option<Mistake> {
        let is_guilty = |(suspect, shown): &(&Suspect<S>, &OnceCell<bool>)| {
            shown.get() != Some(&false)
                && (suspect.explains)(&self.patient, input, failed)
                && *shown.get_or_init(|| (suspect.shows)(&self.patient))
        };
        let file_io =
            self.file_io.get_or_init(|| file_io::diagnose::<S>(&self.patient, &self.files));
        file_io.or_else(|| Some(S::SUSPECTS.iter().zip(&self.shown).find(is_guilty)?.0.mistake))
    }
}
