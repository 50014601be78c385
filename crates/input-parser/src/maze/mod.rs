//! The input of the trap maze. Start at `grammar`.

mod grammar;
pub(crate) mod limits;
mod map;
mod messages;
pub(crate) mod read;
pub(crate) mod walk;
