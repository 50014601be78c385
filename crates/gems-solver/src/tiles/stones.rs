//! The stones still to be made, for a whole vector of sets at once.
//!
//! Melt the outer bags and the inner bags apart. Together they make those stones, and one more for
//! each colour whose two remainders reach a stone: one comparison a colour, and no division.

use std::slice::ChunksExact;

use bytemuck::Zeroable;
use state_encoding::{Mask32, PowerSet, Table};

use super::tiling::Tiling;
use super::units::INNER_BAGS;
use crate::error::SolveError;
use crate::move_values::Stones;
use crate::remaining::{GROUP_COLOURS, Melted, Remaining};
use crate::vector::{Instructions, Lane, Repeated};

pub(super) struct StonesLeft<V> {
    melt: i16,
    /// The outer bags are tabulated in two halves; the low one has this many.
    low_bags: usize,
    /// All the stones, less those that each set of inner bags makes alone.
    after_inner: Vec<V>,
    groups: Vec<GroupSums<V>>,
}

struct GroupSums<V> {
    /// What each set of inner bags leaves in the cooker, a vector for each colour.
    inner: Vec<[V; GROUP_COLOURS]>,
    low: Table<PowerSet, Melted>,
    high: Table<PowerSet, Melted>,
}

/// What a row's outer bags do in one group.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct RowStones {
    /// Minus the stones that they make alone.
    change: Repeated,
    /// How many more gems of each colour the cooker then holds without making a stone.
    room: [Repeated; GROUP_COLOURS],
}

impl<V: bytemuck::Pod> StonesLeft<V> {
    pub(super) fn new<L: Lane, I: Instructions<L, Vector = V>>(
        _: I,
        tiling: Tiling,
        remaining: &Remaining,
    ) -> Result<Self, SolveError> {
        let (vectors, low_bags) = (tiling.row_len() * 4, tiling.outer / 2);
        let mut left: Vec<Stones> = vec![remaining.stones; vectors * I::LANES];
        let mut groups = Vec::new();
        for group in &remaining.groups {
            let (inner_bags, outer_bags) = group.bags[..remaining.bags].split_at(INNER_BAGS);
            let sums = remaining.subset_sums(group.cooker, inner_bags)?;
            left.iter_mut().zip(sums.values()).for_each(|(left, melted)| *left -= melted.stones);
            let mut inner = vec![[V::zeroed(); GROUP_COLOURS]; vectors];
            for (colours, sums) in inner.iter_mut().zip(sums.values().chunks(I::LANES)) {
                for (colour, lanes) in
                    bytemuck::cast_slice_mut::<V, L>(colours).chunks_mut(I::LANES).enumerate()
                {
                    lanes
                        .iter_mut()
                        .zip(sums)
                        .for_each(|(lane, melted)| *lane = L::comparable(melted.gems[colour]));
                }
            }
            let low = remaining.subset_sums(Melted::default(), &outer_bags[..low_bags])?;
            let high = remaining.subset_sums(Melted::default(), &outer_bags[low_bags..])?;
            groups.push(GroupSums { inner, low, high });
        }
        let mut after_inner = vec![Zeroable::zeroed(); vectors];
        let lanes = bytemuck::cast_slice_mut::<V, L>(&mut after_inner);
        lanes.iter_mut().zip(left).for_each(|(lane, left)| *lane = L::truncate(left));
        Ok(Self { melt: remaining.melt, low_bags, after_inner, groups })
    }

    /// For each of `rows`, what it does in each group. `parts` is working space.
    pub(super) fn of_rows<'a, L: Lane>(
        &self,
        rows: &[Mask32],
        parts: &'a mut Vec<RowStones>,
    ) -> ChunksExact<'a, RowStones> {
        parts.resize(rows.len() * self.groups.len(), RowStones::default());
        for (index, group) in self.groups.iter().enumerate() {
            for (part, &outer) in parts[index..].iter_mut().step_by(self.groups.len()).zip(rows) {
                let high = Mask32::from_bits(outer.bits() >> self.low_bags);
                let melted = group.low[outer & group.low.space().universe()]
                    .plus(&group.high[high], self.melt);
                part.change = L::truncate(melted.stones.wrapping_neg()).repeated();
                part.room = melted.gems.map(|gems| L::comparable(self.melt - 1 - gems).repeated());
            }
        }
        parts.chunks_exact(self.groups.len())
    }

    /// The stones left in one quad of a row.
    #[inline(always)]
    pub(super) fn left<L: Lane, I: Instructions<L, Vector = V>>(
        &self,
        cpu: I,
        row: &[RowStones],
        quad: usize,
    ) -> [V; 4] {
        let mut left = self.after_inner.as_chunks().0[quad];
        for (group, row) in self.groups.iter().zip(row) {
            let change = cpu.splat(row.change);
            for left in &mut left {
                *left = cpu.add(*left, change);
            }
            let inner: &[_; 4] = &group.inner.as_chunks().0[quad];
            for (colour, &room) in row.room.iter().enumerate() {
                let room = cpu.splat(room);
                for (left, gems) in left.iter_mut().zip(inner) {
                    *left = cpu.decrement_where_greater(*left, gems[colour], room);
                }
            }
        }
        left
    }
}
