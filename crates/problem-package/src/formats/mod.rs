//! One module for each judge's layout.

mod hydro;
mod kattis;
mod time_share;

use crate::contents::Contents;
use crate::error::Error;

/// Whose layout a package has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Kattis's `legacy` format, which DOMjudge takes as a zip. The files lie at the top, and
    /// Kattis wants their folder's name to have only lower-case letters and digits.
    Kattis,
    /// Hydro's. The files lie in one folder, named after the problem.
    Hydro,
}

impl Format {
    /// Pairs of a path and a text.
    pub(crate) fn files(self, contents: &Contents<'_>) -> Result<Vec<(String, String)>, Error> {
        match self {
            Self::Kattis => Ok(kattis::files(contents)),
            Self::Hydro => hydro::files(contents),
        }
    }
}
