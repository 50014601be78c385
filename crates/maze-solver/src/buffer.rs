//! A vector whose growth is paid for, and can fail.

use std::ops::{Deref, DerefMut};

use crate::budget::{Budget, Lease};
use crate::error::SolveError;

/// An allocator keeps a freed block for later, where it would stay resident beside the next table and
/// take the process past the budget. Only a block past some size, 32 MiB in glibc, always goes back to
/// the system. So a buffer of `LARGE` bytes asks for `RETURNED` at least. What is not paid for is never
/// written, and takes addresses but no memory.
const LARGE: usize = 1 << 19;
const RETURNED: usize = 32 << 20;

pub(crate) struct Buffer<'a, T> {
    items: Vec<T>,
    /// How many items are paid for.
    paid: usize,
    lease: Lease<'a>,
}

impl Budget {
    pub(crate) fn buffer<T>(&self) -> Buffer<'_, T> {
        Buffer { items: Vec::new(), paid: 0, lease: self.empty_lease() }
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

fn bytes<T>(count: usize) -> u64 {
    (count as u64).saturating_mul(size_of::<T>() as u64)
}

impl<T> Buffer<'_, T> {
    /// Pays for `capacity` items, then makes room for them.
    pub(crate) fn reserve(&mut self, capacity: usize) -> Result<(), SolveError> {
        if capacity <= self.paid {
            return Ok(());
        }
        self.lease.grow(bytes::<T>(capacity - self.paid))?;
        self.paid = capacity;
        let (len, items) = (self.items.len(), &mut self.items);
        if capacity > items.capacity() && bytes::<T>(capacity) >= LARGE as u64 {
            let roomy =
                capacity.saturating_add(capacity / 8).max(RETURNED.div_ceil(size_of::<T>()));
            // Where addresses are rationed, the exact size below may still be had.
            _ = items.try_reserve_exact(roomy - len);
        }
        let refused = |_| SolveError::OutOfMemory { bytes: bytes::<T>(capacity) };
        items.try_reserve_exact(capacity - len).map_err(refused)
    }

    /// Gives back the memory of all but the items that it holds.
    pub(crate) fn release_spare(&mut self) {
        self.items.shrink_to_fit();
        self.lease.shrink(bytes::<T>(self.paid - self.items.len()));
        self.paid = self.items.len();
    }

    #[inline]
    pub(crate) fn push(&mut self, item: T) -> Result<(), SolveError> {
        if self.items.len() == self.paid {
            self.grow()?;
        }
        self.items.push(item);
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<(), SolveError> {
        self.reserve(self.paid + self.paid / 2 + 16)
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

    pub(crate) fn into_vec(mut self) -> Vec<T> {
        self.release_spare();
        self.items
    }
}

impl<T: Clone> Buffer<'_, T> {
    pub(crate) fn resize(&mut self, len: usize, value: T) -> Result<(), SolveError> {
        self.reserve(len)?;
        self.items.resize(len, value);
        Ok(())
    }

    /// Adds `count` copies of `value`, and lends them.
    pub(crate) fn grow_by(&mut self, count: usize, value: T) -> Result<&mut [T], SolveError> {
        let start = self.items.len();
        self.resize(start.saturating_add(count), value)?;
        Ok(&mut self.items[start..])
    }

    pub(crate) fn extend_from_slice(&mut self, items: &[T]) -> Result<(), SolveError> {
        self.reserve(self.items.len() + items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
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
