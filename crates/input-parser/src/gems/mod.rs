//! The input of Gems Fight. Start at `grammar`.

mod grammar;
pub(crate) mod limits;
pub(crate) mod list;
mod messages;
mod miscount;
pub(crate) mod read;
