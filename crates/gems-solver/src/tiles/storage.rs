//! How the ring holds finished rows: as they were solved, or [packed](super::packed).

use bytemuck::Pod;

use super::form::Form;
use super::units::{Quad, Tile};
use crate::move_values::Stones;
use crate::vector::{Instructions, Lane};

/// A vector of sets, in the form in which the storage `S` has them solved.
pub(super) type Solved<L, I, S> = <<S as Storage<L, I>>::Form as Form<L, I>>::Values;

/// Room for a tile that cannot be solved in place, made when first needed.
pub(super) type Spare<T> = Option<Box<Tile<T>>>;

pub(super) trait Storage<L: Lane, I: Instructions<L>>: Copy + Sync {
    type Form: Form<L, I>;
    /// A vector of finished sets.
    type Stored: Pod + Send + Sync;

    /// A quad of a row, after the moves to its `successors`.
    fn take_outer_bags(
        self,
        cpu: I,
        left: Quad<I::Vector>,
        successors: &[&Quad<Self::Stored>],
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
    fn take_outer_bags(
        self,
        cpu: I,
        left: Quad<I::Vector>,
        successors: &[&Quad<F::Values>],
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
