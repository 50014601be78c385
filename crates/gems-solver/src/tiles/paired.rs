//! The form that suits every game: a lane for the stones left, and a lane for those conceded.

use super::form::Form;
use super::units::lane_of;
use crate::move_values::Stones;
use crate::vector::{Instructions, Lane};

/// The stones left, then the stones conceded. An array, so that it can be laid over raw memory.
pub(super) type Pair<V> = [V; 2];

#[derive(Debug, Clone, Copy)]
pub(super) struct Paired;

impl<L: Lane, I: Instructions<L>> Form<L, I> for Paired {
    type Values = Pair<I::Vector>;
    type Best = Pair<I::Vector>;

    #[inline(always)]
    fn start(_: I, left: I::Vector) -> Self::Best {
        [left, left]
    }

    #[inline(always)]
    fn resume(_: I, values: Self::Values) -> Self::Best {
        values
    }

    #[inline(always)]
    fn consider(cpu: I, [left, least]: &mut Self::Best, &[next_left, conceded]: &Self::Values) {
        *least = cpu.min(*least, cpu.complement_where_equal(conceded, *left, [*left, next_left]));
    }

    #[inline(always)]
    fn finish(_: I, best: Self::Best) -> Self::Values {
        best
    }

    fn conceded([_, conceded]: &Self::Values, lane: usize) -> Stones {
        lane_of::<L, _>(conceded, lane)
    }
}
