//! The supported limits. [`Game`](crate::Game) publishes and enforces them.

pub(crate) const MAX_COLOURS: usize = 64;
pub(crate) const MAX_BAGS: usize = 32;
pub(crate) const MAX_BAG_SIZE: usize = 1000;
pub(crate) const MAX_MELT: usize = 1000;
