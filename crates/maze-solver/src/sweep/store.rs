//! The stored subtables of the tier being solved, and of the one that it reads.
//!
//! Fresh memory is slow to get, so all are in one stretch of addresses, which is paid for as it is
//! first written. A tier is solved in *batches*, and a batch takes the place of others that nothing
//! will read again. That holds little more than one tier, not two:
//!
//! ```text
//! a1 a2 a3 a4 b1 b2     tier b reads tier a; from b3 on it needs neither a1 nor a2
//! b3 .. a3 a4 b1 b2
//! ```

use std::ops::Range;

use memmap2::MmapMut;
use pulp::bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::vectors::WIDEST;
use crate::budget::{Budget, Buffer, Lease};
use crate::error::SolveError;

/// A batch's size is not known in advance. It goes in a gap that holds the largest yet so many times.
const MARGIN: usize = 3;

/// Subtables of one tier that lie together, in any order.
struct Batch {
    is_later: bool,
    ranks: Range<usize>,
    bytes: Range<usize>,
}

pub(super) struct Store<'a> {
    memory: MmapMut,
    lease: Lease<'a>,
    /// In the order in which they lie.
    batches: Buffer<'a, Batch>,
    /// Where each subtable starts, by the rank of its harmless kinds: in this tier, and the later.
    starts: Buffer<'a, usize>,
    later_starts: Buffer<'a, usize>,
    /// The bytes of this tier so far, of the whole later one, and of the largest batch.
    written: usize,
    later_written: usize,
    largest_batch: usize,
}

/// The later tier, on both sides of the gap that is being filled.
pub(super) struct Later<'b> {
    starts: &'b [usize],
    before: &'b [u8],
    after: &'b [u8],
    after_start: usize,
}

/// A subtable, and whatever comes after it.
#[derive(Clone, Copy, Default)]
pub(super) struct Stored<'b, T> {
    /// For each node, where in `values` the rows of its region start.
    pub(super) stored_at: &'b [u32],
    pub(super) values: &'b [T],
}

/// What is left of the gap that is being filled. It holds anything.
pub(super) struct Room<'a, 'b> {
    rest: &'b mut [u8],
    /// Where that starts.
    pub(super) start: usize,
    is_last: bool,
    lease: &'b mut Lease<'a>,
}

/// The bytes of a subtable's `stored_at`, and of the rest. A vector that starts at the last lane must
/// have something to read.
pub(super) fn subtable_bytes(nodes: u64, lane_bytes: u64) -> [u64; 2] {
    [(4 * nodes).next_multiple_of(8), lane_bytes.next_multiple_of(8) + WIDEST as u64]
}

impl<'a> Store<'a> {
    /// A store for tiers of which no two pass `most_bytes`.
    pub(super) fn new(most_bytes: u64, budget: &'a Budget) -> Result<Self, SolveError> {
        let bytes = most_bytes.min(budget.left());
        // The most is several times the likely, so fewer addresses are still worth having.
        let sizes = (0..u64::BITS).flat_map(|halvings| usize::try_from(bytes >> halvings));
        let memory = sizes.flat_map(MmapMut::map_anon).next();
        Ok(Self {
            memory: memory.ok_or(SolveError::OutOfMemory { bytes })?,
            lease: budget.empty_lease(),
            batches: budget.buffer(),
            starts: budget.buffer(),
            later_starts: budget.buffer(),
            written: 0,
            later_written: 0,
            largest_batch: 0,
        })
    }

    /// Begins a tier of `count` subtables. The one before becomes the later.
    pub(super) fn begin_tier(&mut self, count: usize) -> Result<(), SolveError> {
        self.forget_before(usize::MAX);
        self.batches.iter_mut().for_each(|batch| batch.is_later = true);
        self.later_written = std::mem::take(&mut self.written);
        std::mem::swap(&mut self.starts, &mut self.later_starts);
        self.starts.resize(count, 0)
    }

    /// Nothing will read the later tier's subtables below `rank` again.
    pub(super) fn forget_before(&mut self, rank: usize) {
        self.batches.retain(|batch| !batch.is_later || rank < batch.ranks.end);
    }

    /// The first gap that is likely to hold the next batch.
    pub(super) fn gap(&mut self) -> Range<usize> {
        let ends = std::iter::once(0).chain(self.batches.iter().map(|batch| batch.bytes.end));
        let mut gaps = ends.zip(self.batches.iter()).map(|(end, next)| end..next.bytes.start);
        let found = gaps.find(|gap| gap.len() >= MARGIN * self.largest_batch);
        found.unwrap_or_else(|| self.last_gap())
    }

    /// The gap after every batch. The others are closed if they would take the store past two tiers.
    pub(super) fn last_gap(&mut self) -> Range<usize> {
        let mut end = self.batches.last().map_or(0, |batch| batch.bytes.end);
        if end > self.later_written + self.written {
            end = 0;
            for batch in self.batches.iter_mut() {
                let starts = if batch.is_later { &mut self.later_starts } else { &mut self.starts };
                starts[batch.ranks.clone()]
                    .iter_mut()
                    .for_each(|at| *at -= batch.bytes.start - end);
                self.memory.copy_within(batch.bytes.clone(), end);
                batch.bytes = end..end + batch.bytes.len();
                end = batch.bytes.end;
            }
        }
        end..self.memory.len()
    }

    /// What is needed to fill `gap`: the later tier, the starts of this one, and the room.
    pub(super) fn open(&mut self, gap: Range<usize>) -> (Later<'_>, &mut [usize], Room<'a, '_>) {
        let (before, rest) = self.memory.split_at_mut(gap.start);
        let (rest, after) = rest.split_at_mut(gap.len());
        let room =
            Room { rest, start: gap.start, is_last: after.is_empty(), lease: &mut self.lease };
        let later = Later { starts: &self.later_starts, before, after, after_start: gap.end };
        (later, &mut self.starts, room)
    }

    /// Keeps the subtables that have been written to `bytes`.
    pub(super) fn add(
        &mut self,
        ranks: Range<usize>,
        bytes: Range<usize>,
    ) -> Result<(), SolveError> {
        self.written += bytes.len();
        self.largest_batch = self.largest_batch.max(bytes.len());
        self.batches.push(Batch { is_later: false, ranks, bytes })?;
        self.batches.sort_unstable_by_key(|batch| batch.bytes.start);
        Ok(())
    }
}

impl<'b> Later<'b> {
    #[inline]
    pub(super) fn subtable<T: Pod>(&self, rank: usize, nodes: usize) -> Stored<'b, T> {
        let start = self.starts[rank];
        let bytes = match start.checked_sub(self.after_start) {
            Some(start) => &self.after[start..],
            None => &self.before[start..],
        };
        let (stored_at, values) = bytes.split_at(subtable_bytes(nodes as u64, 0)[0] as usize);
        Stored {
            stored_at: cast_slice(stored_at),
            values: cast_slice(&values[..values.len() / 8 * 8]),
        }
    }
}

impl<'b> Room<'_, 'b> {
    /// Room for a subtable of so many nodes and lanes: its start, its `stored_at`, and its values.
    pub(super) fn take<T: Pod>(
        &mut self,
        nodes: usize,
        lanes: usize,
    ) -> Result<(usize, &'b mut [u32], &'b mut [T]), SolveError> {
        let [first, second] = subtable_bytes(nodes as u64, lanes as u64 * size_of::<T>() as u64);
        let (start, bytes) = (self.start, first + second);
        if !self.is_last && bytes > self.rest.len() as u64 {
            return Err(self.lease.refusal());
        }
        self.lease.grow_to(start as u64 + bytes)?;
        let taken = usize::try_from(bytes).ok().and_then(|len| self.rest.split_off_mut(..len));
        let taken = taken.ok_or(SolveError::OutOfMemory { bytes: start as u64 + bytes })?;
        self.start += taken.len();
        let (stored_at, values) = taken.split_at_mut(first as usize);
        Ok((start, &mut cast_slice_mut(stored_at)[..nodes], cast_slice_mut(values)))
    }
}
