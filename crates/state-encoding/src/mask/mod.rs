mod bit_vec;
mod compress;
mod iter;
mod operators;
pub(crate) mod rank;

use core::fmt;

use crate::error::misuse;
use crate::{Error, Word};

pub use iter::{Members, Submasks, SubsetsOfSize, Supersets};

/// A set of small numbers in one word: member `i` is bit `i`.
///
/// Every bit of the word is a possible member, so there are no spare bits that could upset `Eq` or
/// `Hash`. Masks are ordered by their words, which puts every subset before its supersets. There
/// is no `!`: a complement needs a universe, so write `universe - set`.
///
/// The `const` methods exist once for each width; name the width with an alias such as [`Mask32`].
/// Code that is generic over the word has the operators, the iterators and the `try_` methods.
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
pub struct Mask<W: Word>(W);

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

    pub(crate) const fn check_len(len: usize) -> Result<(), Error> {
        if len <= W::WIDTH { Ok(()) } else { Err(Error::TooWide { len, capacity: W::WIDTH }) }
    }
}

// A trait's methods cannot be `const`, so these are stamped out for each width.
macro_rules! const_methods {
    ($($alias:ident = $word:ty),*) => {$(
        #[doc = concat!("A [`Mask`] in a `", stringify!($word), "`.")]
        pub type $alias = Mask<$word>;

        impl Mask<$word> {
            /// The set `0..len`. It may be as wide as the word.
            ///
            /// # Errors
            /// If `len` is past [`CAPACITY`](Self::CAPACITY).
            #[inline]
            pub const fn below(len: usize) -> Result<Self, Error> {
                match Self::check_len(len) {
                    Ok(()) => Ok(Self(!<$word>::MAX.unbounded_shl(len as u32))),
                    Err(error) => Err(error),
                }
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in the set; never so for one past the word.
            #[inline]
            pub const fn contains(self, member: usize) -> bool {
                member < Self::CAPACITY && self.0 >> member & 1 == 1
            }

            /// This set and `member`.
            ///
            /// # Panics
            /// In every build, where [`try_with`](Self::try_with) gives an error.
            #[inline]
            #[must_use]
            #[track_caller]
            pub const fn with(self, member: usize) -> Self {
                assert!(member < Self::CAPACITY, "the member does not fit the mask's word");
                Self(self.0 | 1 << member)
            }

            /// This set less `member`, which need not be in it.
            #[inline]
            #[must_use]
            pub const fn without(self, member: usize) -> Self {
                if member < Self::CAPACITY { Self(self.0 & !(1 << member)) } else { self }
            }

            /// `self | other`.
            #[inline]
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// `self & other`.
            #[inline]
            #[must_use]
            pub const fn intersection(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            /// `self - other`.
            #[inline]
            #[must_use]
            pub const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            /// `self ^ other`.
            #[inline]
            #[must_use]
            pub const fn symmetric_difference(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the two have no member in common.
            #[inline]
            pub const fn is_disjoint(self, other: Self) -> bool {
                self.0 & other.0 == 0
            }
        }
    )*};
}

const_methods!(Mask8 = u8, Mask16 = u16, Mask32 = u32, Mask64 = u64, Mask128 = u128);

/// Panics where [`Mask::try_from_members`] gives an error.
impl<W: Word> FromIterator<usize> for Mask<W> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        match Self::try_from_members(members) {
            Ok(mask) => mask,
            Err(error) => misuse(error),
        }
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
