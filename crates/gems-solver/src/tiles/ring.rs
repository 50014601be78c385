//! Keeps only the rows that are still needed: about a sixth of the table.
//!
//! Rows come by falling size, and within a size in ascending order. That is Harper's numbering of
//! the hypercube, in which neighbours among n bags are never more than the sum of C(k, k/2) for
//! k < n apart. A ring of that many rows therefore overwrites none that is still to be read.

use bytemuck::Pod;
use state_encoding::{Mask32, PowerSet, Table};

use super::memory::RingMemory;
use super::tiling::{Slot, Tiling};
use super::units::TILE_LEN;
use crate::error::SolveError;
use crate::sets::table;

/// `Q` is a finished quad.
pub(super) struct Ring<'a, Q> {
    tiling: Tiling,
    quads: &'a mut [Q],
    slots: Table<PowerSet, Slot>,
    tiles: usize,
    next_tile: usize,
}

impl<'a, Q: Pod> Ring<'a, Q> {
    pub(super) fn new(tiling: Tiling, memory: &'a mut RingMemory) -> Result<Self, SolveError> {
        let tiles = tiling.ring_tiles();
        let quads = memory.get(tiles * TILE_LEN)?;
        Ok(Self { tiling, quads, slots: table(tiling.outer, 0)?, tiles, next_tile: 0 })
    }

    /// The most tiles that the next claim may take.
    pub(super) fn room(&self) -> usize {
        self.tiling.wave.min(self.tiles - self.next_tile)
    }

    /// The tiles in which to write `rows`, and the rest of the ring to read from.
    pub(super) fn claim(&mut self, rows: &[Mask32]) -> (&mut [[Q; TILE_LEN]], Finished<'_, Q>) {
        let (first, count) = (self.next_tile, rows.len().div_ceil(self.tiling.lanes));
        self.next_tile = (first + count) % self.tiles;
        for (slot, &row) in (first * self.tiling.lanes..).zip(rows) {
            self.slots[row] = slot as Slot;
        }
        let (before, others) = self.quads.split_at_mut(first * TILE_LEN);
        let (claimed, after) = others.split_at_mut(count * TILE_LEN);
        let after_start = before.len() + claimed.len();
        let (slots, is_uncached) = (&self.slots, self.tiling.is_uncached);
        (claimed.as_chunks_mut().0, Finished { before, after, after_start, slots, is_uncached })
    }

    pub(super) fn row(&self, outer: Mask32) -> &[Q] {
        &self.quads[self.slots[outer] as usize * self.tiling.row_len()..][..self.tiling.row_len()]
    }
}

/// The ring on both sides of the tiles being written.
pub(super) struct Finished<'a, Q> {
    before: &'a [Q],
    after: &'a [Q],
    after_start: usize,
    slots: &'a Table<PowerSet, Slot>,
    pub(super) is_uncached: bool,
}

impl<'a, Q> Finished<'a, Q> {
    /// The rows that have one outer bag more than `outer`. Callers give `row_len` as a constant.
    #[inline(always)]
    pub(super) fn successors(
        &self,
        outer: Mask32,
        row_len: usize,
    ) -> impl Iterator<Item = &'a [Q]> {
        let Self { before, after, after_start, slots, .. } = *self;
        (slots.space().universe() - outer).members().map(move |bag| {
            let start = slots[outer.with(bag)] as usize * row_len;
            let side = std::hint::select_unpredictable(start < after_start, before, after);
            &side[start.min(start.wrapping_sub(after_start))..][..row_len]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sets::subsets;
    use crate::tiles::tiling::Encoding;

    /// Writes each row's own name in it, at every number of outer bags that a game can have.
    #[test]
    fn no_row_is_overwritten_while_needed() {
        for outer in 0..=23 {
            let variants: &[_] =
                if outer < 16 { &[(8, 1), (16, 3), (32, 1), (64, 128)] } else { &[(64, 1)] };
            for &(lanes, wave) in variants {
                let tiling =
                    Tiling { outer, lanes, encoding: Encoding::Nibbles, wave, is_uncached: false };
                let mut memory = RingMemory::default();
                let mut ring = Ring::<u32>::new(tiling, &mut memory).unwrap();
                let all = subsets(outer).universe();
                for size in (0..=outer).rev() {
                    let mut layer = all.subsets_of_size(size).peekable();
                    while layer.peek().is_some() {
                        let rows: Vec<_> = layer.by_ref().take(ring.room() * lanes).collect();
                        let (tiles, finished) = ring.claim(&rows);
                        tiles.fill([u32::MAX; TILE_LEN]);
                        for (quad, &row) in
                            tiles.as_flattened_mut().iter_mut().step_by(tiling.row_len()).zip(&rows)
                        {
                            *quad = row.bits();
                            // The lowest missing bag leads to the oldest row.
                            let oldest = finished
                                .successors(row, tiling.row_len())
                                .next()
                                .map(|next| next[0]);
                            assert_eq!(oldest, (all - row).first().map(|bag| row.with(bag).bits()));
                        }
                    }
                }
            }
        }
    }
}
