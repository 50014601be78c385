use input_parser::{GemsLimits, MazeLimits};

use crate::error::Error;
use crate::subject::{Bound, Subject};

/// A problem with the limits in force: the contest's, or those of a harder version.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Gems Fight.
    Gems(GemsLimits),
    /// The trap maze.
    Maze(MazeLimits),
}

impl Problem {
    /// Says at once whether a package can have these limits.
    ///
    /// # Errors
    /// If a range is empty or not supported, or the largest inputs could take the accepted solution
    /// more than 30 s or 2 GiB.
    pub fn check_reach(&self) -> Result<(), Error> {
        let subject = self.subject();
        subject.bounds().iter().try_for_each(Bound::check)?;
        subject.largest().check_reach(subject.texts().costly_sizes)
    }

    pub(crate) fn subject(&self) -> &dyn Subject {
        match self {
            Self::Gems(limits) => limits,
            Self::Maze(limits) => limits,
        }
    }
}
