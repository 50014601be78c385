#![doc = include_str!("../README.md")]

mod error;
mod escape;
mod field;
mod gems;
mod limits;
mod maze;
mod number;
mod read;
mod scanner;
mod source;
mod warning;
mod write;

pub use error::ParseError;
pub use escape::escape_for_terminal;
pub use limits::{GemsLimits, MazeLimits};
pub use read::{
    Parsed, read_gems, read_maze, validate_gems, validate_gems_within, validate_maze,
    validate_maze_within,
};
pub use source::{Location, Source, Span, TooLarge};
pub use warning::Warning;
pub use write::{write_gems, write_maze};
