//! Keeps only the rows that are still needed: about a sixth of the table.
//!
//! Rows come by falling size, and within a size in ascending order. With three outer bags:
//!
//! ```text
//! 111  011  101  110  001  010  100  000
//! ```
//!
//! A row reads those with one more bag, and none is more than four places back. That order is
//! Harper's numbering of the hypercube, and for n bags the distance is the sum of C(k, k/2) for
//! k < n. So new rows can overwrite those that are further back, round and round one buffer.

use bytemuck::Pod;
use state_encoding::{Mask32, PowerSet, Table};

use super::memory::RingMemory;
use super::tiling::{Slot, Tiling};
use super::{Quad, TILE_LEN, Tile};
use crate::error::SolveError;
use crate::fast::sets::table;

/// `V` is a vector of finished sets.
pub(super) struct Ring<'a, V> {
    tiling: Tiling,
    tiles: &'a mut [Tile<V>],
    slots: Table<PowerSet, Slot>,
    next_tile: usize,
}

impl<'a, V: Pod> Ring<'a, V> {
    pub(super) fn new(tiling: Tiling, memory: &'a mut RingMemory) -> Result<Self, SolveError> {
        let tiles = memory.get(tiling.ring_tiles())?;
        Ok(Self { tiling, tiles, slots: table(tiling.outer, 0)?, next_tile: 0 })
    }

    /// The most tiles that can be written next.
    pub(super) fn room(&self) -> usize {
        self.tiling.tiles_at_once.min(self.tiles.len() - self.next_tile)
    }

    /// The tiles in which to write `rows`, and the rest of the ring to read from.
    pub(super) fn place(&mut self, rows: &[Mask32]) -> (&mut [Tile<V>], Finished<'_, V>) {
        let (first, count) = (self.next_tile, rows.len().div_ceil(self.tiling.lanes));
        self.next_tile = (first + count) % self.tiles.len();
        for (slot, &row) in (first * self.tiling.lanes..).zip(rows) {
            self.slots[row] = slot as Slot;
        }
        let (before, others) = self.tiles.split_at_mut(first);
        let (written, after) = others.split_at_mut(count);
        let (before, after) = (&*before, &*after);
        let mut tiles = Vec::with_capacity(first + count + after.len());
        tiles.extend(before);
        tiles.resize(
            first + count,
            before.first().or(after.first()).expect("a ring has finished tiles too"),
        );
        tiles.extend(after);
        (written, Finished { tiles, slots: &self.slots, is_uncached: self.tiling.is_uncached })
    }

    pub(super) fn row(&self, outer: Mask32) -> &[Quad<V>] {
        let row_len = self.tiling.row_len();
        &self.tiles.as_flattened()[self.slots[outer] as usize * row_len..][..row_len]
    }
}

/// The ring, to read from. Any other tile stands in for those that are being written.
pub(super) struct Finished<'a, V> {
    tiles: Vec<&'a Tile<V>>,
    slots: &'a Table<PowerSet, Slot>,
    pub(super) is_uncached: bool,
}

impl<V> Finished<'_, V> {
    /// The rows that have one outer bag more than `outer`. Callers give `row_len` as a constant.
    #[inline(always)]
    pub(super) fn successors(
        &self,
        outer: Mask32,
        row_len: usize,
    ) -> impl Iterator<Item = &[Quad<V>]> {
        let (tiles, slots, lanes) = (&self.tiles[..], self.slots, TILE_LEN / row_len);
        (slots.space().universe() - outer).members().map(move |bag| {
            let slot = slots[outer.with(bag)] as usize;
            &tiles[slot / lanes][slot % lanes * row_len..][..row_len]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fast::sets::subsets;
    use crate::fast::tiles::tiling::Encoding;

    /// Writes each row's own name in it, at every number of outer bags that a game can have.
    #[test]
    fn no_row_is_overwritten_while_needed() {
        for outer in 0..=23 {
            let variants: &[_] =
                if outer < 16 { &[(8, 1), (16, 3), (32, 1), (64, 128)] } else { &[(64, 128)] };
            for &(lanes, tiles_at_once) in variants {
                let tiling = Tiling {
                    outer,
                    lanes,
                    encoding: Encoding::Nibbles,
                    tiles_at_once,
                    is_uncached: false,
                };
                let mut memory = RingMemory::default();
                let mut ring = Ring::<u32>::new(tiling, &mut memory).unwrap();
                let all = subsets(outer).universe();
                for size in (0..=outer).rev() {
                    let mut layer = all.subsets_of_size(size).peekable();
                    while layer.peek().is_some() {
                        let rows: Vec<_> = layer.by_ref().take(ring.room() * lanes).collect();
                        let (tiles, finished) = ring.place(&rows);
                        tiles.fill([[u32::MAX; 4]; TILE_LEN]);
                        for (quad, &row) in
                            tiles.as_flattened_mut().iter_mut().step_by(tiling.row_len()).zip(&rows)
                        {
                            quad[0] = row.bits();
                            // The lowest missing bag leads to the oldest row.
                            let oldest = finished
                                .successors(row, tiling.row_len())
                                .next()
                                .map(|next| next[0][0]);
                            assert_eq!(oldest, (all - row).first().map(|bag| row.with(bag).bits()));
                        }
                    }
                }
            }
        }
    }
}
