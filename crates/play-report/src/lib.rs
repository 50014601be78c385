#![doc = include_str!("../README.md")]

mod escape;
pub mod gems;
mod json;
pub mod maze;
mod table;
mod words;

pub use escape::escape_for_terminal;
