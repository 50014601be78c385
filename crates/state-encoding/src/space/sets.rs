use crate::mask::rank::binomial;
use crate::{Error, Mask, StateSpace, Word};

/// Every subset of `0..members`. A set's index is its word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PowerSet<W: Word = u32> {
    universe: Mask<W>,
}

impl<W: Word> PowerSet<W> {
    /// The space of 2<sup>`members`</sup> sets.
    ///
    /// # Errors
    /// If the members do not fit the word, or the number of sets does not fit `usize`.
    #[inline]
    pub fn new(members: usize) -> Result<Self, Error> {
        Mask::<W>::check_len(members)?;
        if members >= usize::BITS as usize {
            return Err(Error::TooManyStates);
        }
        Ok(Self { universe: Mask::from_bits(W::low_bits(members)) })
    }

    /// The set `0..members`, which is the last state.
    #[inline]
    pub const fn universe(&self) -> Mask<W> {
        self.universe
    }
}

impl<W: Word> StateSpace for PowerSet<W> {
    type State = Mask<W>;

    #[inline]
    fn len(&self) -> usize {
        self.universe.bits().widen() as usize + 1
    }

    #[inline]
    fn index_of(&self, set: Mask<W>) -> Option<usize> {
        let bits = set.bits().widen();
        (bits < self.len() as u128).then_some(bits as usize)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<Mask<W>> {
        (index < self.len()).then_some(Mask::from_bits(W::truncate(index as u128)))
    }
}

/// The subsets of `0..members` that have one size. A set's index is its [`rank`](Mask::rank).
///
/// ```
/// use state_encoding::{Combinations, StateSpace};
///
/// assert_eq!(Combinations::<u64>::new(52, 5)?.len(), 2_598_960);
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Combinations<W: Word = u32> {
    universe: Mask<W>,
    size: usize,
    len: usize,
}

impl<W: Word> Combinations<W> {
    /// The space of C(`members`, `size`) sets; empty if `size` is past `members`.
    ///
    /// # Errors
    /// If the members do not fit the word, or the number of sets does not fit `usize`.
    pub fn new(members: usize, size: usize) -> Result<Self, Error> {
        Mask::<W>::check_len(members)?;
        let len = binomial(members, size).try_into().map_err(|_| Error::TooManyStates)?;
        Ok(Self { universe: Mask::from_bits(W::low_bits(members)), size, len })
    }
}

impl<W: Word> StateSpace for Combinations<W> {
    type State = Mask<W>;

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn index_of(&self, set: Mask<W>) -> Option<usize> {
        (set <= self.universe && set.bits().ones() == self.size).then(|| set.rank() as usize)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<Mask<W>> {
        if index < self.len { Mask::unrank(self.size, index as u128) } else { None }
    }
}
