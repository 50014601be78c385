use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::reserve;
use crate::{Error, StateSpace, States};

/// One value for each state of a space, stored by ascending index.
///
/// `table[state]` panics on a state outside the space, as a slice does; [`get`](Self::get) does not.
///
/// ```
/// use state_encoding::{Mask32, PowerSet, Table};
///
/// let mut size = Table::from_fn(PowerSet::new(4)?, Mask32::len)?;
/// size[Mask32::EMPTY] = 9;
/// assert_eq!(size.values()[..4], [9, 1, 1, 2]);
/// assert_eq!(size.get(Mask32::EMPTY.with(4)), None);
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Table<S, T> {
    space: S,
    values: Vec<T>,
}

impl<S: StateSpace, T> Table<S, T> {
    /// A table with `value` at every state.
    ///
    /// # Errors
    /// If the memory cannot be had.
    #[inline]
    pub fn new(space: S, value: T) -> Result<Self, Error>
    where
        T: Clone,
    {
        let mut values = reserve(space.len(), space.len())?;
        values.resize(space.len(), value);
        Ok(Self { space, values })
    }

    /// A table of `value(state)`, called by ascending index.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn from_fn(space: S, value: impl FnMut(S::State) -> T) -> Result<Self, Error> {
        let mut values = reserve(space.len(), space.len())?;
        values.extend(space.states().map(value));
        Ok(Self { space, values })
    }

    /// A table of values that are already in order of index.
    ///
    /// # Errors
    /// If there is not one for each state.
    pub fn from_values(space: S, values: Vec<T>) -> Result<Self, Error> {
        let (expected, found) = (space.len(), values.len());
        if found == expected {
            Ok(Self { space, values })
        } else {
            Err(Error::WrongLength { expected, found })
        }
    }

    /// The space that indexes the table.
    #[inline]
    pub const fn space(&self) -> &S {
        &self.space
    }

    /// The value at `state`, if that is in the space.
    #[inline]
    pub fn get(&self, state: S::State) -> Option<&T> {
        self.values.get(self.space.index_of(state)?)
    }

    /// The value at `state`, if that is in the space.
    #[inline]
    pub fn get_mut(&mut self, state: S::State) -> Option<&mut T> {
        self.values.get_mut(self.space.index_of(state)?)
    }

    /// The values, by ascending index.
    #[inline]
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The values, by ascending index.
    #[inline]
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Every state, by ascending index. It copies the space, so the table can be filled meanwhile.
    #[inline]
    pub fn states(&self) -> States<S>
    where
        S: Clone,
    {
        States::new(self.space.clone())
    }

    /// Each state and its value, by ascending index.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S::State, &T)> + ExactSizeIterator {
        self.space.states().zip(&self.values)
    }
}

impl<S: StateSpace, T> Index<S::State> for Table<S, T> {
    type Output = T;

    #[inline]
    fn index(&self, state: S::State) -> &T {
        // The slice lets the compiler merge the space's check with the bounds check.
        &self.values[..self.space.len()][self.space.expect_index(state)]
    }
}

impl<S: StateSpace, T> IndexMut<S::State> for Table<S, T> {
    #[inline]
    fn index_mut(&mut self, state: S::State) -> &mut T {
        &mut self.values[..self.space.len()][self.space.expect_index(state)]
    }
}
