#![doc = include_str!("../README.md")]

mod error;
mod escape;
mod format;
mod gems;
mod layout;
mod limit;
mod maze;
mod pasted;
mod read;
mod refusal;
mod source;
mod token;
mod warning;

pub use error::ParseError;
pub use escape::escape_for_terminal;
pub use gems::limits::GemsLimits;
pub use gems::write::write_gems;
pub use maze::limits::MazeLimits;
pub use maze::walk::read_walk;
pub use maze::write::write_maze;
pub use read::{
    Parsed, read_gems, read_maze, validate_gems, validate_gems_within, validate_maze,
    validate_maze_within,
};
pub use source::{Location, Source, Span, TooLarge};
pub use warning::Warning;
