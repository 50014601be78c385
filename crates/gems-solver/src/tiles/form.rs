//! The recurrence, for one vector of sets. Each way to hold the numbers has its own steps.

use std::ops::IndexMut;

use bytemuck::Pod;

use super::units::Quad;
use crate::move_values::Stones;
use crate::vector::{Instructions, Lane};

/// How a tile holds the stones left and the stones conceded while it is solved.
pub(super) trait Form<L: Lane, I: Instructions<L>>: Copy + Sync {
    /// Both numbers for a vector of sets, in `PARTS` vectors. The last has the stones conceded.
    type Values: Pod + Send + Sync + IndexMut<usize, Output = I::Vector>;
    const PARTS: usize = size_of::<Self::Values>() / size_of::<I::Vector>();
    /// The best of the moves seen so far.
    type Best: Copy;

    /// Before any move is seen, the mover concedes all the stones `left`.
    fn start(cpu: I, left: I::Vector) -> Self::Best;
    /// Goes on from what [`finish`](Self::finish) gave, to see more moves.
    fn resume(cpu: I, values: Self::Values) -> Self::Best;
    /// Sees the move to `next`.
    fn consider(cpu: I, best: &mut Self::Best, next: &Self::Values);
    fn finish(cpu: I, best: Self::Best) -> Self::Values;
    /// The stones conceded in one lane.
    fn conceded(values: &Self::Values, lane: usize) -> Stones;

    // `array::map` is not always inlined, and a call would lose the instructions switched on.

    #[inline(always)]
    fn consider_quad(cpu: I, best: &mut Quad<Self::Best>, next: &Quad<Self::Values>) {
        for (best, next) in best.iter_mut().zip(next) {
            Self::consider(cpu, best, next);
        }
    }

    #[inline(always)]
    fn start_quad(cpu: I, [a, b, c, d]: Quad<I::Vector>) -> Quad<Self::Best> {
        [Self::start(cpu, a), Self::start(cpu, b), Self::start(cpu, c), Self::start(cpu, d)]
    }

    #[inline(always)]
    fn resume_quad(cpu: I, [a, b, c, d]: Quad<Self::Values>) -> Quad<Self::Best> {
        [Self::resume(cpu, a), Self::resume(cpu, b), Self::resume(cpu, c), Self::resume(cpu, d)]
    }

    #[inline(always)]
    fn finish_quad(cpu: I, [a, b, c, d]: Quad<Self::Best>) -> Quad<Self::Values> {
        [Self::finish(cpu, a), Self::finish(cpu, b), Self::finish(cpu, c), Self::finish(cpu, d)]
    }
}
