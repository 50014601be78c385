#![doc = include_str!("../README.md")]

mod escape;
mod format;
pub mod gems;
pub mod maze;

pub use escape::escape_for_terminal;
