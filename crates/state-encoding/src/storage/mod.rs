mod set;
mod sums;
mod table;

use alloc::vec::Vec;

use crate::Error;

pub use set::StateSet;
pub use table::Table;

/// An empty vector with room for `len` items, which will stand for `states` states.
fn reserve<T>(len: usize, states: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { states })?;
    Ok(items)
}
