//! The stones still to be made, for a whole row of sets at once.

mod compared;
mod looked_up;

use state_encoding::Mask32;

use self::compared::Compared;
use self::looked_up::LookedUp;
use super::Quad;
use crate::error::SolveError;
use crate::fast::remaining::Remaining;
use crate::fast::vector::{Instructions, Lane};

pub(super) enum StonesLeft<V> {
    LookedUp(LookedUp<V>),
    Compared(Compared<V>),
}

impl<V: bytemuck::Pod> StonesLeft<V> {
    /// `looks_up` allows the faster way, which needs lanes of one byte and up to 15 stones.
    pub(super) fn new<L: Lane>(remaining: &Remaining, looks_up: bool) -> Result<Self, SolveError> {
        if looks_up && let Some(table) = LookedUp::new(remaining)? {
            return Ok(Self::LookedUp(table));
        }
        Compared::new::<L>(remaining).map(Self::Compared)
    }

    /// Writes in `left` the stones left in the row of the `outer` bags.
    #[inline(always)]
    pub(super) fn of_row<L: Lane, I: Instructions<L, Vector = V>>(
        &self,
        cpu: I,
        outer: Mask32,
        left: &mut [Quad<V>],
    ) {
        match self {
            Self::LookedUp(table) => table.of_row(cpu, outer, left.as_flattened_mut()),
            Self::Compared(sums) => sums.of_row(cpu, outer, left),
        }
    }
}
