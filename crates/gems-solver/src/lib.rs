#![doc = include_str!("../README.md")]

mod batch;
mod error;
mod game;
mod method;
pub mod plain;
mod play;
mod position;
mod progress;
#[cfg(test)]
mod reference;
mod rest;
mod small;
mod solver;
#[cfg(test)]
mod tests;
mod tiles;
mod vector;
mod workspace;

pub use error::{GameError, SolveError};
pub use game::{BagId, Colour, Game, Lead, Player};
pub use play::{Choice, Play, Turn};
pub use position::Position;
pub use progress::Progress;
pub use solver::Solver;
