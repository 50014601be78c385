#![doc = include_str!("../README.md")]

mod belief;
mod budget;
mod buffer;
mod cell;
pub mod contest;
mod context;
mod error;
mod evaluator;
mod flood;
mod graph;
mod limits;
mod maze;
pub mod plain;
mod policy;
mod position;
mod probability;
mod progress;
mod search;
mod solver;
mod stages;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

pub use cell::{Cell, Kind};
pub use error::{MazeError, SolveError, WalkError, WalkFault};
pub use maze::Maze;
pub use policy::choice::Choice;
pub use policy::step::{Outcome, Probe, Step, StepId};
pub use policy::tree::Policy;
pub use position::{Direction, Point};
pub use probability::Probability;
pub use progress::Progress;
pub use solver::Solver;
pub use walk::{Discovery, Move, Walk};
