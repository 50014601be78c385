use core::fmt;

use bitvec::prelude::{BitSlice, BitVec};

use crate::error::Error;
use crate::space::labels::Labels;
use crate::space::state_space::StateSpace;
use crate::storage::bits::repeated_bits;
use crate::storage::set_iter::StateSetIter;

const WORD_BITS: usize = usize::BITS as usize;

/// A set of states, at one bit for each state of the space.
///
/// ```
/// use state_encoding::{Below, StateSet};
///
/// let mut seen = StateSet::new(Below::new(100))?;
/// assert!(seen.insert(42) && !seen.insert(42));
/// assert!(seen.iter().eq([42]) && seen.as_bitslice()[42]);
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StateSet<S> {
    space: S,
    // Single bits go through the raw words, which is faster than `bitvec`'s accessors. The bits
    // past the last state stay clear.
    pub(super) bits: BitVec,
    labels: Labels,
}

impl<S: StateSpace> StateSet<S> {
    /// The empty set. A large one takes up memory only where it is written to.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn new(space: S) -> Result<Self, Error> {
        Ok(Self { bits: repeated_bits(0, 1, space.len())?, labels: space.state_labels(), space })
    }

    /// The space that the states come from.
    pub const fn space(&self) -> &S {
        &self.space
    }

    /// Whether `state` is in the set; never so for one outside the space.
    #[inline]
    pub fn contains(&self, state: S::State) -> bool {
        self.locate(state).is_some_and(|(word, bit)| self.bits.as_raw_slice()[word] & bit != 0)
    }

    /// Adds `state`, and tells whether it is new.
    ///
    /// # Errors
    /// If it is outside the space.
    #[inline]
    pub fn try_insert(&mut self, state: S::State) -> Result<bool, Error> {
        Ok(self.insert_at(self.space.index_of(state).ok_or(Error::OutsideSpace)?))
    }

    /// Adds `state`, and tells whether it is new.
    ///
    /// # Panics
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, state: S::State) -> bool {
        self.insert_at(self.space.expect_index(state))
    }

    /// Takes `state` out, and tells whether it was there.
    #[inline]
    pub fn remove(&mut self, state: S::State) -> bool {
        self.locate(state).is_some_and(|(word, bit)| {
            let word = &mut self.bits.as_raw_mut_slice()[word];
            core::mem::replace(word, *word & !bit) & bit != 0
        })
    }

    /// Takes every state out.
    pub fn clear(&mut self) {
        self.bits.as_raw_mut_slice().fill(0);
    }

    /// The number of states in the set, counted afresh.
    pub fn len(&self) -> usize {
        self.bits.count_ones()
    }

    /// Whether the set has no states.
    pub fn is_empty(&self) -> bool {
        self.bits.not_any()
    }

    /// The states in the set, by ascending index.
    #[inline]
    pub fn iter(&self) -> StateSetIter<'_, S> {
        StateSetIter::new(&self.space, self.bits.as_raw_slice())
    }

    /// One bit for each index of the space.
    pub fn as_bitslice(&self) -> &BitSlice {
        &self.bits
    }

    #[inline]
    fn insert_at(&mut self, index: usize) -> bool {
        let word = &mut self.bits.as_raw_mut_slice()[index / WORD_BITS];
        let bit = 1 << (index % WORD_BITS);
        core::mem::replace(word, *word | bit) & bit == 0
    }

    #[inline]
    fn locate(&self, state: S::State) -> Option<(usize, usize)> {
        self.space.index_of(state).map(|index| (index / WORD_BITS, 1 << (index % WORD_BITS)))
    }
}

impl<'a, S: StateSpace> IntoIterator for &'a StateSet<S> {
    type Item = S::State;
    type IntoIter = StateSetIter<'a, S>;

    #[inline]
    fn into_iter(self) -> StateSetIter<'a, S> {
        self.iter()
    }
}

/// The states in the set. Those of a space of your own show as their indices.
impl<S> fmt::Debug for StateSet<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels = self.bits.iter_ones().map(|index| self.labels.label(index));
        formatter.debug_set().entries(labels).finish()
    }
}
