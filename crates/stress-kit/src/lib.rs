#![doc = include_str!("../README.md")]

// Each of these uses only those above it.
mod error;
mod progress;
mod text;

/// Making tests, and making a failing one smaller, for any problem.
mod making {
    pub(crate) mod expected;
    pub(crate) mod input;
    pub(crate) mod plan;
    pub(crate) mod request;
    pub(crate) mod shrink;
    pub(crate) mod size;
    pub(crate) mod suite;
    pub(crate) mod test_case;
}

/// One run of a solution, and its verdict.
mod running {
    pub(crate) mod attempt;
    pub(crate) mod rules;
    pub(crate) mod solution;
    pub(crate) mod verdict;
}

/// Naming the mistake behind a failure, for any problem.
mod diagnosis {
    pub(crate) mod file_io;
    pub(crate) mod finder;
    pub(crate) mod mistake;
    pub(crate) mod prober;
}

mod problems;

/// What was found of a solution, as text, JSON and CSV.
mod reports {
    pub(crate) mod causes;
    pub(crate) mod failure;
    pub(crate) mod score;
    pub(crate) mod score_sheet;
    pub(crate) mod stress_report;
    pub(crate) mod test_report;
}

/// Judging solutions: on inputs made until one fails, or on given tests.
mod judging {
    pub(crate) mod session;
    pub(crate) mod shrinker;
    pub(crate) mod stress;
    pub(crate) mod stress_run;
    pub(crate) mod tester;
}

/// Marking a class: whose source is for which problem, and the marks in each form.
mod class {
    pub(crate) mod choice;
    pub(crate) mod file_names;
    pub(crate) mod folder;
    pub(crate) mod marker;
    pub(crate) mod marks;
    mod page;
    mod sheet;
}

#[cfg(test)]
mod tests;

pub use class::file_names::passed_over;
pub use class::folder::Class;
pub use class::marker::{Io, Marker};
pub use class::marks::{Mark, Marks, Student};
pub use diagnosis::mistake::Mistake;
pub use error::Error;
pub use judging::stress::{Outcome, Stress};
pub use judging::tester::{Tester, Tester as Exam};
pub use making::expected::{Expected, Jury, JuryError, Mismatch};
pub use making::size::Size;
pub use making::test_case::TestCase;
pub use problems::version::Version;
pub use problems::{Problem, ShapeInfo};
pub use progress::{Progress, Stage};
pub use reports::failure::Failure;
pub use reports::score::Score;
pub use reports::stress_report::Report;
pub use reports::test_report::{TestReport, TestReport as Grade};
pub use running::rules::Rules;
pub use running::solution::{Program, Solution};
pub use running::verdict::Verdict;
pub use solution_runner::{Confinement, Files, Shortfall};
