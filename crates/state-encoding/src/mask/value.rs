use core::fmt;

use crate::error::{Error, or_panic};
use crate::word::Word;

/// A set of small numbers in one word: member `i` is bit `i`.
///
/// Every bit of the word is a possible member, so there are no spare bits that could upset `Eq` or
/// `Hash`. Masks are ordered by their words, which puts every subset before its supersets. There
/// is no `!`: a complement needs a universe, so write `universe - set`.
///
/// The `const` methods exist once for each width; name the width with an alias such as
/// [`Mask32`](crate::Mask32).
/// Code that is generic over the word gets them from [`MaskMethods`](crate::MaskMethods).
///
/// `<<` and `>>` add to and subtract from every member, and drop those that leave the word.
///
/// ```
/// use state_encoding::Mask32;
///
/// const PRIMES: Mask32 = Mask32::EMPTY.with(2).with(3).with(5).with(7);
/// let odd = Mask32::try_from_members([1, 3, 5, 7])?;
///
/// assert_eq!((PRIMES & odd).members().collect::<Vec<_>>(), [3, 5, 7]);
/// assert_eq!(Mask32::below(8)? - PRIMES - odd, Mask32::from_bits(0b0101_0001));
/// assert!(PRIMES.try_with(32).is_err());
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Mask<W: Word>(pub(super) W);

impl<W: Word> Mask<W> {
    /// How many members the word can hold: `0..CAPACITY`.
    pub const CAPACITY: usize = W::WIDTH;
    /// The set with no members.
    pub const EMPTY: Self = Self(W::ZERO);

    /// The set whose members are the set bits.
    #[inline]
    pub const fn from_bits(bits: W) -> Self {
        Self(bits)
    }

    /// The word, with bit `i` set for each member `i`.
    #[inline]
    pub const fn bits(self) -> W {
        self.0
    }

    /// The set of the given members.
    ///
    /// # Errors
    /// If a member is not below [`CAPACITY`](Self::CAPACITY).
    pub fn try_from_members(members: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        members.into_iter().try_fold(Self::EMPTY, Self::try_with)
    }

    /// This set and `member`.
    ///
    /// # Errors
    /// If `member` is not below [`CAPACITY`](Self::CAPACITY).
    #[inline]
    pub fn try_with(self, member: usize) -> Result<Self, Error> {
        if member < W::WIDTH {
            Ok(Self(self.0 | W::ONE << member))
        } else {
            Err(Error::PositionOutOfRange { position: member, len: W::WIDTH })
        }
    }

    /// The smallest member.
    #[inline]
    pub fn first(self) -> Option<usize> {
        self.members().next()
    }

    /// The largest member.
    #[inline]
    pub fn last(self) -> Option<usize> {
        self.0.significant_bits().checked_sub(1)
    }

    /// The same set in another word.
    ///
    /// # Errors
    /// If a member does not fit that word.
    #[inline]
    pub fn try_cast<V: Word>(self) -> Result<Mask<V>, Error> {
        Mask::<V>::check_len(self.0.significant_bits())?;
        Ok(Mask(V::truncate(self.0.widen())))
    }

    /// The same set in another word.
    ///
    /// # Panics
    /// In every build, where [`try_cast`](Self::try_cast) gives an error.
    #[inline]
    #[track_caller]
    pub fn cast<V: Word>(self) -> Mask<V> {
        or_panic(self.try_cast())
    }

    pub(crate) const fn check_len(len: usize) -> Result<(), Error> {
        if len <= W::WIDTH { Ok(()) } else { Err(Error::TooWide { len, capacity: W::WIDTH }) }
    }
}

/// Panics where [`Mask::try_from_members`] gives an error.
impl<W: Word> FromIterator<usize> for Mask<W> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        or_panic(Self::try_from_members(members))
    }
}

impl<W: Word> fmt::Debug for Mask<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.members()).finish()
    }
}

/// The members in braces, as in `{0, 3}`.
impl<W: Word> fmt::Display for Mask<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&alloc::format!("{self:?}"))
    }
}

impl<W: Word + fmt::Binary> fmt::Binary for Mask<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Binary::fmt(&self.0, formatter)
    }
}
