//! Shorthands for sets of bags, and for tables over them.

use state_encoding::{Mask32, PowerSet, StateSpace, Table};

use crate::error::SolveError;

/// The number of sets of so many bags, which is also the measure of a game's work.
pub(crate) fn set_count(bags: usize) -> u64 {
    1 << bags
}

pub(crate) fn only(bag: usize) -> Mask32 {
    Mask32::EMPTY.with(bag)
}

pub(crate) fn subsets(bags: usize) -> PowerSet {
    PowerSet::new(bags).expect("no table is indexed by all 32 bags")
}

pub(crate) fn table<T: Clone>(bags: usize, value: T) -> Result<Table<PowerSet, T>, SolveError> {
    let space = subsets(bags);
    Table::new(space, value)
        .map_err(|_| SolveError::OutOfMemory { bytes: (space.len() * size_of::<T>()) as u64 })
}
