//! What is done to all of a table at once.

use alloc::vec::Vec;
use core::iter::Zip;
use core::slice;

use crate::error::Error;
use crate::space::state_space::StateSpace;
use crate::space::states::States;
use crate::storage::allocate::reserve;
use crate::storage::table::Table;

impl<S: StateSpace, T> Table<S, T> {
    /// Each state and its value, by ascending index.
    #[inline]
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (S::State, &T)> + ExactSizeIterator + use<'_, S, T> {
        self.into_iter()
    }

    /// Each state and its value, by ascending index.
    #[inline]
    pub fn iter_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (S::State, &mut T)> + ExactSizeIterator + use<'_, S, T>
    {
        self.into_iter()
    }

    /// The values, by ascending index.
    pub fn into_values(self) -> Vec<T> {
        self.values
    }

    /// A table over the same space, of `change(value)`.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Result<Table<S, U>, Error>
    where
        S: Clone,
    {
        self.with_values(self.values.iter().map(change))
    }

    /// A table over the same space, of `combine(ours, theirs)`.
    ///
    /// ```
    /// use state_encoding::{Below, Table};
    ///
    /// let numbers = Table::from_fn(Below::new(4), |number| number)?;
    /// let squares = numbers.map(|number| number * number)?;
    /// assert_eq!(squares.zip(&numbers, |a, b| a - b)?.into_values(), [0, 0, 2, 6]);
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the spaces differ, or the memory cannot be had.
    pub fn zip<U, V>(
        &self,
        other: &Table<S, U>,
        mut combine: impl FnMut(&T, &U) -> V,
    ) -> Result<Table<S, V>, Error>
    where
        S: Clone + PartialEq,
    {
        if self.space != other.space {
            return Err(Error::DifferentSpaces);
        }
        self.with_values(self.values.iter().zip(&other.values).map(|(a, b)| combine(a, b)))
    }

    fn with_values<U>(&self, new: impl Iterator<Item = U>) -> Result<Table<S, U>, Error>
    where
        S: Clone,
    {
        let mut values = reserve(self.values.len(), self.values.len())?;
        values.extend(new);
        Table::from_values(self.space.clone(), values)
    }
}

impl<'a, S: StateSpace, T> IntoIterator for &'a Table<S, T> {
    type Item = (S::State, &'a T);
    type IntoIter = Zip<States<&'a S>, slice::Iter<'a, T>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.space.states().zip(&self.values)
    }
}

impl<'a, S: StateSpace, T> IntoIterator for &'a mut Table<S, T> {
    type Item = (S::State, &'a mut T);
    type IntoIter = Zip<States<&'a S>, slice::IterMut<'a, T>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.space.states().zip(&mut self.values)
    }
}
