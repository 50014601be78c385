//! The stones still to be made, for a whole vector of sets at once.
//!
//! Melt the outer bags and the inner bags apart. Together they make those stones, and one more for
//! each colour whose two remainders reach a stone: one comparison a colour, and no division.

use std::slice::ChunksExact;

use bytemuck::Zeroable;
use state_encoding::{Mask32, PowerSet, Table};

use super::{INNER_BAGS, Shape};
use crate::SolveError;
use crate::rest::{Heap, PALETTE, Rest, Stones};
use crate::vector::{Isa, Lane, Repeated};

pub(super) struct StonesLeft<V> {
    melt: i16,
    /// The outer bags are tabulated in two halves; the low one has this many.
    low_bags: usize,
    /// All the stones, less those that each set of inner bags makes alone.
    after_inner: Vec<V>,
    palettes: Vec<PaletteSums<V>>,
}

struct PaletteSums<V> {
    /// What each set of inner bags leaves in the cooker, a vector for each colour.
    inner: Vec<[V; PALETTE]>,
    low: Table<PowerSet, Heap>,
    high: Table<PowerSet, Heap>,
}

/// What a row's outer bags do in one palette.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct RowStones {
    /// Minus the stones that they make alone.
    change: Repeated,
    /// How many more gems of each colour the cooker then holds without making a stone.
    room: [Repeated; PALETTE],
}

impl<V: bytemuck::Pod> StonesLeft<V> {
    pub(super) fn new<L: Lane, I: Isa<L, Vector = V>>(
        _: I,
        shape: Shape,
        rest: &Rest,
    ) -> Result<Self, SolveError> {
        let (vectors, low_bags) = (shape.row_len() * 4, shape.outer / 2);
        let mut left: Vec<Stones> = vec![rest.stones; vectors * I::LANES];
        let mut palettes = Vec::new();
        for palette in &rest.palettes {
            let (inner_bags, outer_bags) = palette.bags[..rest.bags].split_at(INNER_BAGS);
            let heaps = rest.heaps(palette.cooker, inner_bags)?;
            left.iter_mut().zip(heaps.values()).for_each(|(left, heap)| *left -= heap.stones);
            let mut inner = vec![[V::zeroed(); PALETTE]; vectors];
            for (colours, heaps) in inner.iter_mut().zip(heaps.values().chunks(I::LANES)) {
                for (colour, lanes) in
                    bytemuck::cast_slice_mut::<V, L>(colours).chunks_mut(I::LANES).enumerate()
                {
                    lanes
                        .iter_mut()
                        .zip(heaps)
                        .for_each(|(lane, heap)| *lane = L::comparable(heap.gems[colour]));
                }
            }
            let low = rest.heaps(Heap::default(), &outer_bags[..low_bags])?;
            let high = rest.heaps(Heap::default(), &outer_bags[low_bags..])?;
            palettes.push(PaletteSums { inner, low, high });
        }
        let mut after_inner = vec![Zeroable::zeroed(); vectors];
        let lanes = bytemuck::cast_slice_mut::<V, L>(&mut after_inner);
        lanes.iter_mut().zip(left).for_each(|(lane, left)| *lane = L::truncate(left));
        Ok(Self { melt: rest.melt, low_bags, after_inner, palettes })
    }

    /// For each of `rows`, what it does in each palette. `parts` is working space.
    pub(super) fn of_rows<'a, L: Lane>(
        &self,
        rows: &[Mask32],
        parts: &'a mut Vec<RowStones>,
    ) -> ChunksExact<'a, RowStones> {
        parts.resize(rows.len() * self.palettes.len(), RowStones::default());
        for (index, palette) in self.palettes.iter().enumerate() {
            for (part, &outer) in parts[index..].iter_mut().step_by(self.palettes.len()).zip(rows) {
                let high = Mask32::from_bits(outer.bits() >> self.low_bags);
                let heap = palette.low[outer & palette.low.space().universe()]
                    .plus(&palette.high[high], self.melt);
                part.change = L::truncate(heap.stones.wrapping_neg()).repeated();
                part.room = heap.gems.map(|gems| L::comparable(self.melt - 1 - gems).repeated());
            }
        }
        parts.chunks_exact(self.palettes.len())
    }

    /// The stones left in one quad of a row.
    #[inline(always)]
    pub(super) fn left<L: Lane, I: Isa<L, Vector = V>>(
        &self,
        isa: I,
        row: &[RowStones],
        quad: usize,
    ) -> [V; 4] {
        let mut left = self.after_inner.as_chunks().0[quad];
        for (palette, row) in self.palettes.iter().zip(row) {
            let change = isa.splat(row.change);
            for left in &mut left {
                *left = isa.add(*left, change);
            }
            let inner: &[_; 4] = &palette.inner.as_chunks().0[quad];
            for (colour, &room) in row.room.iter().enumerate() {
                let room = isa.splat(room);
                for (left, gems) in left.iter_mut().zip(inner) {
                    *left = isa.decrement_where_greater(*left, gems[colour], room);
                }
            }
        }
        left
    }
}
