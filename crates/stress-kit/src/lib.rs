#![doc = include_str!("../README.md")]

mod error;
mod expected;
mod failure;
mod gems;
mod maze;
mod plan;
mod problem;
mod program;
mod shrink;
mod size;
mod stress;
mod subject;
#[cfg(test)]
mod tests;

pub use error::Error;
pub use expected::{Expected, Mismatch};
pub use failure::{Failure, Verdict};
pub use problem::{Problem, ShapeInfo, TestCase};
pub use program::Program;
pub use size::Size;
pub use stress::{Outcome, Progress, Stress};
