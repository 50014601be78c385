#![doc = include_str!("../README.md")]

mod drawing;
mod escape;
mod format;
pub mod gems;
pub mod maze;
mod page;
mod positions;

pub use escape::{escape_for_terminal, escape_path};
pub use page::write_page;
