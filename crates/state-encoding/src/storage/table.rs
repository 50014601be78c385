use alloc::vec::Vec;
use core::fmt;
use core::ops::{Index, IndexMut};

use crate::error::Error;
use crate::space::labels::Labels;
use crate::space::state_space::StateSpace;
use crate::space::states::States;
use crate::storage::allocate::{repeated, reserve};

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
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Table<S, T> {
    pub(super) space: S,
    pub(super) values: Vec<T>,
    labels: Labels,
}

impl<S: StateSpace, T> Table<S, T> {
    /// A table with `value` at every state.
    ///
    /// If that is a primitive zero (`0`, `0.0`, `false`, or a tuple or short array of them), a large
    /// table takes up memory only where it is written to.
    ///
    /// # Errors
    /// If the memory cannot be had.
    #[inline]
    pub fn new(space: S, value: T) -> Result<Self, Error>
    where
        T: Clone,
    {
        let values = repeated(value, space.len(), space.len())?;
        Ok(Self { labels: space.state_labels(), space, values })
    }

    /// A table of `value(state)`, called by ascending index.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn from_fn(space: S, value: impl FnMut(S::State) -> T) -> Result<Self, Error> {
        let mut values = reserve(space.len(), space.len())?;
        values.extend(space.states().map(value));
        Ok(Self { labels: space.state_labels(), space, values })
    }

    /// A table of values that are already in order of index.
    ///
    /// # Errors
    /// If there is not one for each state.
    pub fn from_values(space: S, values: Vec<T>) -> Result<Self, Error> {
        let (expected, found) = (space.len(), values.len());
        if found == expected {
            Ok(Self { labels: space.state_labels(), space, values })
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
}

impl<S: StateSpace, T> Index<S::State> for Table<S, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, state: S::State) -> &T {
        // The slice lets the compiler merge the space's check with the bounds check.
        &self.values[..self.space.len()][self.space.expect_index(state)]
    }
}

impl<S: StateSpace, T> IndexMut<S::State> for Table<S, T> {
    #[inline(always)]
    fn index_mut(&mut self, state: S::State) -> &mut T {
        &mut self.values[..self.space.len()][self.space.expect_index(state)]
    }
}

/// A map from states to values. The states of a space of your own show as their indices.
impl<S, T: fmt::Debug> fmt::Debug for Table<S, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = (0..).map(|index| self.labels.label(index));
        formatter.debug_map().entries(labels.zip(&self.values)).finish()
    }
}
