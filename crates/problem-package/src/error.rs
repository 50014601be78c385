/// Why there is no package.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A range is empty, or past the supported one.
    #[error("the limits on {name} must be a range within {least} to {most}")]
    #[non_exhaustive]
    BadLimit {
        /// What it limits.
        name: &'static str,
        /// The lowest value supported.
        least: u64,
        /// The highest value supported.
        most: u64,
    },
    /// The model solution could not pass the largest inputs on a usual judge.
    #[error(
        "at these limits a package's model solution could need {needed}, and the most is {most}; lower {sizes}"
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The time or memory, with its unit.
        needed: String,
        /// The most that a package asks of a judge.
        most: String,
        /// The sizes that matter most.
        sizes: &'static str,
    },
    /// There are too many tests, or none but samples.
    #[error("a package takes up to {most} tests, of which at least one is not a sample")]
    #[non_exhaustive]
    TestCount {
        /// The most tests.
        most: usize,
    },
    /// An input is outside the limits, or not in the exact layout.
    #[error("test {number} ({name}) is not valid: {cause}")]
    #[non_exhaustive]
    InvalidTest {
        /// Its place among the tests given, from 1.
        number: usize,
        /// Its name.
        name: String,
        /// The line, the column and what is wrong there.
        cause: String,
    },
    /// Never given. A package whose time limits add up to more than a default Hydro allows is made
    /// all the same, with a [warning](crate::Package::warnings).
    #[error(
        "these tests need time limits of {seconds} s in all, and Hydro allows {most} s; lower {sizes}"
    )]
    #[non_exhaustive]
    TooSlowForHydro {
        /// The least that would do.
        seconds: u64,
        /// Hydro's default.
        most: u64,
        /// The sizes that matter most.
        sizes: &'static str,
    },
    /// The files do not fit in a zip archive.
    #[error("could not make the archive: {cause}")]
    #[non_exhaustive]
    Zip {
        /// The reason.
        cause: String,
    },
    /// The problem is newer than this crate.
    #[error("there is no package for {problem}")]
    #[non_exhaustive]
    UnknownProblem {
        /// Which.
        problem: stress_kit::Problem,
    },
}
