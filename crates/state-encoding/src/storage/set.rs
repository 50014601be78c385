use bitvec::prelude::{BitSlice, BitVec};

use super::reserve;
use crate::error::misuse;
use crate::{Error, Mask64, StateSpace};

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
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct StateSet<S> {
    space: S,
    // Single bits go through the raw words, which is faster than `bitvec`'s accessors. The bits
    // past the last state stay clear.
    bits: BitVec,
}

impl<S: StateSpace> StateSet<S> {
    /// The empty set.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn new(space: S) -> Result<Self, Error> {
        let states = space.len();
        let mut words = reserve(states.div_ceil(WORD_BITS), states)?;
        words.resize(states.div_ceil(WORD_BITS), 0);
        let mut bits = BitVec::try_from_vec(words).map_err(|_| Error::OutOfMemory { states })?;
        bits.truncate(states);
        Ok(Self { space, bits })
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
        let (word, bit) = self.locate(state).ok_or(Error::OutsideSpace)?;
        let word = &mut self.bits.as_raw_mut_slice()[word];
        Ok(core::mem::replace(word, *word | bit) & bit == 0)
    }

    /// Adds `state`, and tells whether it is new.
    ///
    /// # Panics
    /// Where [`try_insert`](Self::try_insert) gives an error.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, state: S::State) -> bool {
        match self.try_insert(state) {
            Ok(new) => new,
            Err(error) => misuse(error),
        }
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
    pub fn iter(&self) -> impl Iterator<Item = S::State> {
        let words = self.bits.as_raw_slice().iter().enumerate();
        words
            .flat_map(|(at, &word)| {
                Mask64::from_bits(word as u64).members().map(move |bit| at * WORD_BITS + bit)
            })
            .filter_map(|index| self.space.state_at(index))
    }

    /// One bit for each index of the space.
    pub fn as_bitslice(&self) -> &BitSlice {
        &self.bits
    }

    #[inline]
    fn locate(&self, state: S::State) -> Option<(usize, usize)> {
        self.space.index_of(state).map(|index| (index / WORD_BITS, 1 << (index % WORD_BITS)))
    }
}
