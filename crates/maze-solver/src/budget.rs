//! The memory budget. Every table is paid for before it is allocated, and pays back when dropped.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::SolveError;

pub(crate) struct Budget {
    limit: u64,
    used: AtomicU64,
}

impl Budget {
    pub(crate) fn new(limit: u64) -> Self {
        Self { limit, used: 0.into() }
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit - self.used.load(Relaxed)
    }

    pub(crate) fn exceeded(&self) -> SolveError {
        SolveError::OverBudget { budget: self.limit }
    }

    pub(crate) fn lease(&self, bytes: u64) -> Result<Lease<'_>, SolveError> {
        let mut lease = self.empty_lease();
        lease.grow(bytes)?;
        Ok(lease)
    }

    pub(crate) fn empty_lease(&self) -> Lease<'_> {
        Lease { budget: self, bytes: 0 }
    }

    pub(crate) fn buffer<T>(&self) -> Buffer<'_, T> {
        Buffer { items: Vec::new(), lease: self.empty_lease() }
    }

    pub(crate) fn filled<T: Clone>(
        &self,
        len: usize,
        value: T,
    ) -> Result<Buffer<'_, T>, SolveError> {
        let mut buffer = self.buffer();
        buffer.resize(len, value)?;
        Ok(buffer)
    }
}

/// A share of the budget.
pub(crate) struct Lease<'a> {
    budget: &'a Budget,
    bytes: u64,
}

impl Lease<'_> {
    pub(crate) fn grow(&mut self, bytes: u64) -> Result<(), SolveError> {
        let within = |used: u64| used.checked_add(bytes).filter(|&used| used <= self.budget.limit);
        self.budget
            .used
            .fetch_update(Relaxed, Relaxed, within)
            .map_err(|_| self.budget.exceeded())?;
        self.bytes += bytes;
        Ok(())
    }

    /// Pays for room for `capacity` items in `items`, then allocates it.
    pub(crate) fn reserve<T>(
        &mut self,
        items: &mut Vec<T>,
        capacity: usize,
    ) -> Result<(), SolveError> {
        let bytes = |count: usize| (count as u64).saturating_mul(size_of::<T>() as u64);
        if capacity > items.capacity() {
            self.grow(bytes(capacity - items.capacity()))?;
            items
                .try_reserve_exact(capacity - items.len())
                .map_err(|_| SolveError::OutOfMemory { bytes: bytes(capacity) })?;
        }
        Ok(())
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.bytes, Relaxed);
    }
}

/// A vector whose growth is paid for, and can fail.
pub(crate) struct Buffer<'a, T> {
    items: Vec<T>,
    lease: Lease<'a>,
}

impl<T> Buffer<'_, T> {
    pub(crate) fn reserve(&mut self, capacity: usize) -> Result<(), SolveError> {
        self.lease.reserve(&mut self.items, capacity)
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Result<(), SolveError> {
        if self.items.len() == self.items.capacity() {
            self.grow()?;
        }
        self.items.push(item);
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<(), SolveError> {
        self.reserve(self.items.len() + self.items.len() / 2 + 16)
    }

    pub(crate) fn resize(&mut self, len: usize, value: T) -> Result<(), SolveError>
    where
        T: Clone,
    {
        self.reserve(len)?;
        self.items.resize(len, value);
        Ok(())
    }

    #[inline]
    pub(crate) fn extend_from_slice(&mut self, items: &[T]) -> Result<(), SolveError>
    where
        T: Clone,
    {
        self.reserve(self.items.len() + items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    pub(crate) fn clear(&mut self) {
        self.items.clear();
    }

    pub(crate) fn into_vec(self) -> Vec<T> {
        self.items
    }
}

impl<T> Deref for Buffer<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<'_, T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
