//! The stored subtables of one tier. Each thread has a store of its own, so none waits for another.

use crate::budget::{Budget, Buffer};

/// The list of stores has a fixed length, so that a tier's size does not depend on who made it.
pub(super) const MOST_THREADS: usize = 128;

/// Subtables, one after another.
pub(super) struct Store<'a, T> {
    /// For each subtable and each node, where in the subtable the rows of the node's region start.
    pub(super) stored_at: Buffer<'a, u32>,
    pub(super) values: Buffer<'a, T>,
}

/// Where a subtable starts.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Location {
    pub(super) store: usize,
    pub(super) stored_at: usize,
    pub(super) values: usize,
}

impl<'a, T> Store<'a, T> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { stored_at: budget.buffer(), values: budget.buffer() }
    }

    /// Forgets the subtables but keeps their memory, since fresh pages are slow to get.
    pub(super) fn clear(&mut self) {
        self.stored_at.clear();
        self.values.clear();
    }

    pub(super) fn release_spare(&mut self) {
        self.stored_at.release_spare();
        self.values.release_spare();
    }
}

pub(super) struct StoredTier<'a, T> {
    pub(super) stores: [Store<'a, T>; MOST_THREADS],
    /// By the rank of each subtable's harmless kinds among the root's unknown ones.
    pub(super) locations: Buffer<'a, Location>,
}

impl<'a, T> StoredTier<'a, T> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { stores: std::array::from_fn(|_| Store::new(budget)), locations: budget.buffer() }
    }

    pub(super) fn release_spare(&mut self) {
        self.stores.iter_mut().for_each(Store::release_spare);
        self.locations.release_spare();
    }

    #[inline]
    pub(super) fn subtable(&self, rank: usize) -> Stored<'_, T> {
        let location = self.locations[rank];
        let Store { stored_at, values } = &self.stores[location.store];
        Stored { stored_at: &stored_at[location.stored_at..], values: &values[location.values..] }
    }
}

/// A subtable, and whatever comes after it in its store.
#[derive(Clone, Copy)]
pub(super) struct Stored<'b, T> {
    pub(super) stored_at: &'b [u32],
    pub(super) values: &'b [T],
}
