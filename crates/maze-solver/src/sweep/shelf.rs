//! The stored sheets of one tier. Each thread has a shelf of its own, so none waits for another.

use crate::budget::Budget;
use crate::buffer::Buffer;

/// Sheets, one after another.
pub(super) struct Shelf<'a, T> {
    /// For each sheet and each node, where in the sheet the rows of the node's region start.
    pub(super) stored_at: Buffer<'a, u32>,
    pub(super) values: Buffer<'a, T>,
}

/// Where a sheet starts.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Label {
    pub(super) shelf: usize,
    pub(super) stored_at: usize,
    pub(super) values: usize,
}

impl<'a, T> Shelf<'a, T> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { stored_at: budget.buffer(), values: budget.buffer() }
    }

    /// Forgets the sheets but keeps their memory, since fresh pages are slow to get.
    pub(super) fn clear(&mut self) {
        self.stored_at.clear();
        self.values.clear();
    }

    pub(super) fn release_spare(&mut self) {
        self.stored_at.release_spare();
        self.values.release_spare();
    }
}

pub(super) struct Shelves<'a, T> {
    pub(super) shelves: Vec<Shelf<'a, T>>,
    /// By the rank of each sheet's harmless kinds among the root's unknown ones.
    pub(super) labels: Buffer<'a, Label>,
}

impl<'a, T> Shelves<'a, T> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { shelves: Vec::new(), labels: budget.buffer() }
    }

    pub(super) fn release_spare(&mut self) {
        self.shelves.iter_mut().for_each(Shelf::release_spare);
        self.labels.release_spare();
    }

    #[inline]
    pub(super) fn sheet(&self, rank: usize) -> StoredSheet<'_, T> {
        let label = self.labels[rank];
        let Shelf { stored_at, values } = &self.shelves[label.shelf];
        StoredSheet { stored_at: &stored_at[label.stored_at..], values: &values[label.values..] }
    }
}

/// A sheet, and whatever comes after it on its shelf.
#[derive(Clone, Copy)]
pub(super) struct StoredSheet<'b, T> {
    pub(super) stored_at: &'b [u32],
    pub(super) values: &'b [T],
}
