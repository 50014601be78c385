//! What the search has learnt of each state.

use rustc_hash::FxHashMap;
use state_encoding::Knowledge;

use crate::belief::{Health, State, Weight};
use crate::budget::{Budget, Lease};
use crate::error::SolveError;
use crate::position::Node;

type Key = (Knowledge<u32>, Node, Health);

#[derive(Debug, Clone, Copy)]
struct Entry {
    ceiling: Weight,
    exact: bool,
}

pub(super) struct Memo<'a> {
    budget: &'a Budget,
    entries: FxHashMap<Key, Entry>,
    lease: Lease<'a>,
}

fn key(state: State) -> Key {
    (state.belief.packed(), state.node, state.health)
}

impl<'a> Memo<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { budget, entries: FxHashMap::default(), lease: budget.empty_lease() }
    }

    /// The value of `state`, or a ceiling that does not pass `to_beat`.
    pub(super) fn recall(&self, state: State, to_beat: Weight) -> Option<Weight> {
        self.entries
            .get(&key(state))
            .filter(|entry| entry.exact || entry.ceiling <= to_beat)
            .map(|entry| entry.ceiling)
    }

    pub(super) fn record(
        &mut self,
        state: State,
        ceiling: Weight,
        exact: bool,
    ) -> Result<(), SolveError> {
        if self.entries.len() == self.entries.capacity() {
            let more = self.entries.len().max(14);
            // A hash table keeps an eighth of its slots free, and a control byte for each. The old
            // table is paid back only once the new one is filled.
            let bytes = (2 * more * 8 / 7 * (size_of::<(Key, Entry)>() + 1)) as u64;
            let lease = self.budget.lease(bytes)?;
            self.entries.try_reserve(more).map_err(|_| SolveError::OutOfMemory { bytes })?;
            self.lease = lease;
        }
        self.entries.insert(key(state), Entry { ceiling, exact });
        Ok(())
    }
}
