//! Getting memory, so that a refusal is an error and not an abort.

use alloc::vec::Vec;

use crate::error::Error;

/// From this size, memory comes from the system in pages that cost nothing until they are touched.
const LARGE_BYTES: usize = 1 << 20;

/// An empty vector with room for `len` items, which will stand for `states` states.
pub(crate) fn reserve<T>(len: usize, states: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { states })?;
    Ok(items)
}

/// `items.push(item)`, for a vector that stands for `states` states.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T, states: usize) -> Result<(), Error> {
    items.try_reserve(1).map_err(|_| Error::OutOfMemory { states })?;
    items.push(item);
    Ok(())
}

/// `len` copies of `item`. If that is a primitive zero, a large vector is not written to.
#[inline]
pub(crate) fn repeated<T: Clone>(item: T, len: usize, states: usize) -> Result<Vec<T>, Error> {
    let mut items = reserve(len, states)?;
    if len * size_of::<T>() < LARGE_BYTES {
        items.resize(len, item);
        return Ok(items);
    }
    // Only `vec!` asks for zeroed pages, and it cannot report a refusal, so the reservation was a
    // trial. `black_box` keeps the compiler from leaving the trial out.
    drop(core::hint::black_box(items));
    Ok(alloc::vec![item; len])
}
