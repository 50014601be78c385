//! The limits in force. This is the one place that ties a problem to its module.

use input_parser::{GemsLimits, MazeLimits};
use stress_kit::{Problem, Version};

use crate::description::Description;
use crate::error::Error;
use crate::test::Test;
use crate::{gems, maze};

/// The limits in force on one problem's inputs: the contest's, or those of a harder version.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputLimits {
    /// Gems Fight.
    Gems(GemsLimits),
    /// The trap maze.
    Maze(MazeLimits),
}

impl InputLimits {
    /// Says at once whether a package can have these limits.
    ///
    /// # Errors
    /// If a range is empty or not supported, or the largest inputs could take the model solution
    /// more than 150 s or 4 GiB.
    pub fn check_reach(&self) -> Result<(), Error> {
        self.describe(&[]).map(drop)
    }

    /// Checks the limits, and then the tests.
    pub(crate) fn describe(&self, tests: &[Test]) -> Result<Description, Error> {
        match self {
            Self::Gems(limits) => gems::describe(limits, tests),
            Self::Maze(limits) => maze::describe(limits, tests),
        }
    }
}

impl TryFrom<&Version> for InputLimits {
    type Error = Error;

    fn try_from(version: &Version) -> Result<Self, Error> {
        match version.problem() {
            Problem::Gems => Ok(Self::Gems(version.limits().gems_limits())),
            Problem::Maze => Ok(Self::Maze(version.limits().maze_limits())),
            problem => Err(Error::UnknownProblem { problem }),
        }
    }
}
