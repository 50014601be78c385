use crate::error::Error;
use crate::space::state_space::StateSpace;
use crate::storage::set::StateSet;

impl<S: StateSpace + PartialEq> StateSet<S> {
    /// Adds the states of `other`.
    ///
    /// # Errors
    /// If the spaces differ.
    pub fn union_with(&mut self, other: &Self) -> Result<(), Error> {
        self.check_space(other)?;
        self.bits |= &other.bits;
        Ok(())
    }

    /// Keeps only the states that are also in `other`.
    ///
    /// # Errors
    /// If the spaces differ.
    pub fn intersect_with(&mut self, other: &Self) -> Result<(), Error> {
        self.check_space(other)?;
        self.bits &= &other.bits;
        Ok(())
    }

    /// Takes out the states of `other`.
    ///
    /// # Errors
    /// If the spaces differ.
    pub fn difference_with(&mut self, other: &Self) -> Result<(), Error> {
        // This way needs no room for the complement of `other`.
        self.union_with(other)?;
        self.bits ^= &other.bits;
        Ok(())
    }

    fn check_space(&self, other: &Self) -> Result<(), Error> {
        if self.space() == other.space() { Ok(()) } else { Err(Error::DifferentSpaces) }
    }
}

/// Panics on a state outside the space, as [`StateSet::insert`] does.
impl<S: StateSpace> Extend<S::State> for StateSet<S> {
    #[inline]
    #[track_caller]
    fn extend<I: IntoIterator<Item = S::State>>(&mut self, states: I) {
        for state in states {
            self.insert(state);
        }
    }
}
