//! The input of Gems Fight. Start at `grammar`.

mod grammar;
pub(crate) mod limits;
mod messages;
mod miscount;
pub(crate) mod read;
