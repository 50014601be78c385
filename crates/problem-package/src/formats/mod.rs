//! The judges' layouts.

mod hydro;
mod kattis;
mod time_share;

use crate::contents::Contents;

/// Whose layout a package has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Kattis's `legacy` format, which DOMjudge takes as a zip. The files lie at the top, and
    /// Kattis wants their folder's name to have only lower-case letters and digits.
    Kattis,
    /// Hydro's. The files lie in one folder, named after the problem.
    Hydro,
    /// The ICPC's `2025-09` format, which follows Kattis's and states a time limit. BAPCtools takes
    /// no other.
    Icpc,
}

/// A path and a text.
type File = (String, String);

impl Format {
    /// The files, and warnings of what a default judge would not take.
    pub(crate) fn lay_out(self, contents: &Contents<'_>) -> (Vec<File>, Vec<String>) {
        match self {
            Self::Kattis => (kattis::legacy(contents), Vec::new()),
            Self::Hydro => hydro::lay_out(contents),
            Self::Icpc => (kattis::icpc(contents), Vec::new()),
        }
    }
}
