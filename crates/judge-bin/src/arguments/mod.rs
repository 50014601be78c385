//! The arguments that several commands share.

mod problem;
mod running;
mod sizes;
mod solving;
mod values;

pub(crate) use problem::Problem;
pub(crate) use running::Running;
pub(crate) use sizes::{CaseSizes, Sizes};
pub(crate) use solving::{Resources, Solving};
pub(crate) use values::{from_one, seconds, seed_or_fresh};
