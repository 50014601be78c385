//! The optimal play: its public types, and the planner that fills them.

pub(crate) mod choice;
mod options;
mod path;
pub(crate) mod planner;
mod router;
pub(crate) mod step;
mod trail;
pub(crate) mod tree;
