//! The ways to hold a set's two numbers. A [`Form`] holds them while a tile is solved, and has the
//! recurrence's steps for one vector of sets. A [`Storage`] holds them in the ring afterwards.

pub(super) mod nibbles;
pub(super) mod pairs;

use std::ops::IndexMut;

use bytemuck::Pod;

use super::{Quad, Tile};
use crate::fast::Stones;
use crate::fast::vector::{Instructions, Lane};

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

/// A vector of sets, in the form in which the storage `S` has them solved.
pub(super) type Solved<L, I, S> = <<S as Storage<L, I>>::Form as Form<L, I>>::Values;

/// Room for a tile that cannot be solved in place, made when first needed.
pub(super) type Spare<T> = Option<Box<Tile<T>>>;

pub(super) trait Storage<L: Lane, I: Instructions<L>>: Copy + Sync {
    type Form: Form<L, I>;
    /// A vector of finished sets.
    type Stored: Pod + Send + Sync;

    /// A quad of a row, after the moves to its `successors`.
    fn take_outer_bags<'a>(
        self,
        cpu: I,
        left: Quad<I::Vector>,
        successors: impl Iterator<Item = &'a Quad<Self::Stored>>,
    ) -> Quad<Solved<L, I, Self>>;

    /// Has `solve` write a tile, in place or in `spare`, and leaves it in `stored`.
    fn fill(
        self,
        cpu: I,
        stored: &mut Tile<Self::Stored>,
        spare: &mut Spare<Solved<L, I, Self>>,
        solve: impl FnOnce(&mut Tile<Solved<L, I, Self>>),
    );

    /// The stones conceded in one lane.
    fn conceded(self, stored: &Self::Stored, lane: usize) -> Stones;
}

/// Tiles are solved in the ring, and stay in the form `F`.
#[derive(Debug, Clone, Copy)]
pub(super) struct InPlace<F>(pub(super) F);

impl<L: Lane, I: Instructions<L>, F: Form<L, I>> Storage<L, I> for InPlace<F> {
    type Form = F;
    type Stored = F::Values;

    #[inline(always)]
    fn take_outer_bags<'a>(
        self,
        cpu: I,
        left: Quad<I::Vector>,
        successors: impl Iterator<Item = &'a Quad<F::Values>>,
    ) -> Quad<F::Values> {
        let mut best = F::start_quad(cpu, left);
        for next in successors {
            F::consider_quad(cpu, &mut best, next);
        }
        F::finish_quad(cpu, best)
    }

    #[inline(always)]
    fn fill(
        self,
        _: I,
        stored: &mut Tile<F::Values>,
        _: &mut Spare<F::Values>,
        solve: impl FnOnce(&mut Tile<F::Values>),
    ) {
        solve(stored);
    }

    fn conceded(self, stored: &F::Values, lane: usize) -> Stones {
        F::conceded(stored, lane)
    }
}

fn lane_of<L: Lane, V: Pod>(vector: &V, lane: usize) -> Stones {
    bytemuck::cast_slice::<V, L>(std::slice::from_ref(vector))[lane].into()
}
