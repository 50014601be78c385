//! The lanes of a row: one for each set of kinds that could have been found harmful.
//!
//! Each such discovery cost one health, so a row for a player who has lost `n` needs only the sets
//! of at most `n` kinds. Sets are listed by size, which makes those a prefix. Lane 0 stands for no
//! set and always holds zero, so that "does not apply" needs no branch.

use state_encoding::{Combinations, Mask32, StateSpace};

use crate::budget::{Budget, Buffer};
use crate::error::SolveError;
use crate::graph::subsets;

/// Rows are padded to whole vectors. The padding holds anything, and reaches no real lane.
pub(super) const CHUNK: usize = 8;
pub(super) type Chunk<T> = [T; CHUNK];

/// The lane of the empty set.
pub(super) const NONE_HARMFUL: usize = 1;

/// The number of lanes for `kinds` open kinds and so much health `lost`.
pub(super) fn count(kinds: usize, lost: usize) -> usize {
    1 + (0..=lost.min(kinds))
        .map(|size| Combinations::<u32>::new(kinds, size).map_or(0, |sets| sets.len()))
        .sum::<usize>()
}

/// Where each lane goes when the player steps on one kind.
pub(super) struct Turns<'a> {
    /// Its lane once the kind is harmless and no longer open; lane 0 if it has the kind as harmful.
    pub(super) harmless: Buffer<'a, u32>,
    /// Its lane with the kind harmful.
    pub(super) harmful: Buffer<'a, u32>,
}

pub(super) struct Lanes<'a> {
    /// The set of each lane from 1 on, over the open kinds renumbered from 0.
    pub(super) sets: Buffer<'a, Mask32>,
    /// By health lost, up to the number of kinds.
    counts: Vec<usize>,
    pub(super) turns: Vec<Turns<'a>>,
}

impl<'a> Lanes<'a> {
    pub(super) fn new(
        kinds: usize,
        most_lost: usize,
        budget: &'a Budget,
    ) -> Result<Self, SolveError> {
        let counts = |kinds| (0..=kinds).map(|lost| count(kinds, lost)).collect::<Vec<_>>();
        let (here, once_harmless) = (counts(kinds), counts(kinds.saturating_sub(1)));
        let lane = |counts: &[usize], set: Mask32| {
            (set.len().checked_sub(1).map_or(NONE_HARMFUL, |smaller| counts[smaller])
                + set.rank() as usize) as u32
        };
        let all = subsets(kinds).universe();
        let mut sets = budget.buffer();
        (0..=most_lost.min(kinds))
            .flat_map(|size| all.subsets_of_size(size))
            .try_for_each(|set| sets.push(set))?;

        let padded = (sets.len() + 1).next_multiple_of(CHUNK);
        let turns = |kind| {
            let mut turns =
                Turns { harmless: budget.filled(padded, 0)?, harmful: budget.filled(padded, 0)? };
            for (at, &set) in (NONE_HARMFUL..).zip(sets.iter()) {
                turns.harmful[at] = lane(&here, set.with(kind));
                if !set.contains(kind) {
                    turns.harmless[at] = lane(&once_harmless, set.compress(all.without(kind)));
                }
            }
            Ok(turns)
        };
        let turns = all.members().map(turns).collect::<Result<_, _>>()?;
        Ok(Self { sets, counts: here, turns })
    }

    pub(super) fn len(&self, lost: usize) -> usize {
        self.counts[lost.min(self.counts.len() - 1)]
    }
}
