use core::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::error::{Error, or_panic};
use crate::mask::value::Mask;
use crate::word::Word;

/// The methods that each width of [`Mask`] has as `const fn`s, for code that is generic over the
/// word. The trait is sealed.
///
/// ```
/// use state_encoding::{Mask, Mask8, MaskMethods, Word};
///
/// fn others<W: Word>(set: Mask<W>, member: usize) -> usize {
///     set.without(member).len()
/// }
/// assert_eq!(others(Mask8::from_bits(0b111), 1), 2);
/// ```
#[expect(private_bounds, reason = "it seals the trait")]
pub trait MaskMethods: IsMask {
    /// The set `0..len`.
    ///
    /// # Errors
    /// If `len` is past the word.
    fn below(len: usize) -> Result<Self, Error>;

    /// The number of members.
    fn len(self) -> usize;

    /// Whether there are no members.
    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether `member` is in the set; never so for one past the word.
    fn contains(self, member: usize) -> bool;

    /// This set and `member`.
    ///
    /// # Panics
    /// If `member` is past the word.
    #[must_use]
    #[track_caller]
    fn with(self, member: usize) -> Self;

    /// This set less `member`, which need not be in it.
    #[must_use]
    fn without(self, member: usize) -> Self;

    /// `self | other`.
    #[inline]
    #[must_use]
    fn union(self, other: Self) -> Self {
        self | other
    }

    /// `self & other`.
    #[inline]
    #[must_use]
    fn intersection(self, other: Self) -> Self {
        self & other
    }

    /// `self - other`.
    #[inline]
    #[must_use]
    fn difference(self, other: Self) -> Self {
        self - other
    }

    /// `self ^ other`.
    #[inline]
    #[must_use]
    fn symmetric_difference(self, other: Self) -> Self {
        self ^ other
    }

    /// Whether every member is also in `other`.
    #[inline]
    fn is_subset(&self, other: Self) -> bool {
        (*self - other).is_empty()
    }

    /// Whether the two have no member in common.
    #[inline]
    fn is_disjoint(&self, other: Self) -> bool {
        (*self & other).is_empty()
    }
}

trait IsMask:
    Copy
    + Eq
    + Default
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
{
}

impl<W: Word> IsMask for Mask<W> {}

impl<W: Word> MaskMethods for Mask<W> {
    #[inline]
    fn below(len: usize) -> Result<Self, Error> {
        Self::check_len(len).map(|()| Self(W::low_bits(len)))
    }

    #[inline]
    fn len(self) -> usize {
        self.0.ones()
    }

    #[inline]
    fn contains(self, member: usize) -> bool {
        (self >> member).0 & W::ONE == W::ONE
    }

    #[inline]
    fn with(self, member: usize) -> Self {
        or_panic(self.try_with(member))
    }

    #[inline]
    fn without(self, member: usize) -> Self {
        self - (Self(W::ONE) << member)
    }
}
