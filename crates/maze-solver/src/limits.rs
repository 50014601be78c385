//! The supported limits. [`Maze`](crate::Maze) publishes them.

pub(crate) const MAX_SIDE: usize = 2000;
pub(crate) const MAX_KINDS: usize = 16;
pub(crate) const MAX_HEALTH: usize = 1000;
pub(crate) const MAX_WEIGHT: u64 = 1_000_000_000_000;
