#![doc = include_str!("../README.md")]

mod batch;
pub mod contest;
mod error;
mod game;
mod ids;
mod limits;
mod method;
mod move_values;
pub mod plain;
mod play;
mod position;
mod progress;
mod remaining;
mod score;
mod search;
mod sets;
mod small;
mod solver;
#[cfg(test)]
mod tests;
mod tiles;
mod vector;

pub use error::{GameError, SolveError};
pub use game::Game;
pub use ids::{BagId, Colour};
pub use play::{Choice, Play, Turn};
pub use position::Position;
pub use progress::Progress;
pub use score::{Lead, Player};
pub use solver::Solver;
