#![doc = include_str!("../README.md")]

mod appraiser;
mod belief;
mod budget;
mod cell;
mod error;
mod flood;
mod graph;
mod maze;
pub mod plain;
mod policy;
mod probability;
mod progress;
mod search;
mod solver;
mod sweep;
#[cfg(test)]
mod tests;

pub use cell::{Cell, Direction, Kind, Point};
pub use error::{MazeError, SolveError};
pub use maze::Maze;
pub use policy::{Outcome, Policy, Probe, Step, StepId};
pub use probability::Probability;
pub use progress::Progress;
pub use solver::Solver;
