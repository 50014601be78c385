//! How the ring holds finished rows, and the way that suits every game.

use bytemuck::Pod;

use super::kernel::consider_quad;
use super::{CONCEDED, LEFT, Quad, TILE_LEN, Tile};
use crate::rest::Stones;
use crate::vector::{Isa, Lane};

pub(super) trait Layout<L: Lane, I: Isa<L>>: Copy + Sync {
    /// A finished quad.
    type Stored: Pod + Send + Sync;

    /// Quad `index` of a row, after the moves to its `successors`.
    fn take_outer_bags(
        self,
        isa: I,
        left: [I::Vector; 4],
        successors: &[&[Self::Stored]],
        index: usize,
    ) -> Quad<I::Vector>;

    /// Has `solve` write a tile, in place or in `spare`, and leaves it in `stored`.
    fn fill(
        self,
        isa: I,
        stored: &mut [Self::Stored; TILE_LEN],
        spare: &mut Option<Box<Tile<I::Vector>>>,
        solve: impl FnOnce(&mut Tile<I::Vector>),
    );

    /// What a mover with `stones` left concedes by moving to the set `inner` of `row`.
    fn conceded_by_move(self, stones: Stones, row: &[Self::Stored], inner: usize) -> Stones;
}

/// A lane for the stones left, and a lane for the stones conceded.
#[derive(Debug, Clone, Copy)]
pub(super) struct Paired;

impl<L: Lane, I: Isa<L>> Layout<L, I> for Paired {
    type Stored = Quad<I::Vector>;

    #[inline(always)]
    fn take_outer_bags(
        self,
        isa: I,
        left: [I::Vector; 4],
        successors: &[&[Self::Stored]],
        index: usize,
    ) -> Quad<I::Vector> {
        // No move concedes more than all that is left.
        let mut quad = [[left[0]; 2], [left[1]; 2], [left[2]; 2], [left[3]; 2]];
        for next in successors {
            consider_quad(isa, &mut quad, &next[index]);
        }
        quad
    }

    #[inline(always)]
    fn fill(
        self,
        _: I,
        stored: &mut Tile<I::Vector>,
        _: &mut Option<Box<Tile<I::Vector>>>,
        solve: impl FnOnce(&mut Tile<I::Vector>),
    ) {
        solve(stored);
    }

    fn conceded_by_move(self, stones: Stones, row: &[Self::Stored], inner: usize) -> Stones {
        let pair = &row.as_flattened()[inner / I::LANES];
        let lane = |part: usize| -> Stones {
            bytemuck::cast_slice::<_, L>(&pair[part..=part])[inner % I::LANES].into()
        };
        if lane(LEFT) == stones { stones - lane(CONCEDED) } else { lane(CONCEDED) }
    }
}
