use core::fmt;

use crate::error::{Error, or_panic};
use crate::value::mask::Mask;
use crate::word::Word;

/// Small numbers, with repeats and in no order, in one word: a throw of dice, or a hand of ranks.
///
/// Its size plus its largest member can be at most the word's bits.
///
/// ```
/// use state_encoding::Multiset;
///
/// let throw: Multiset = [4, 0, 4, 2].into_iter().collect();
/// assert!(throw.members().eq([0, 2, 4, 4]));
/// assert_eq!(throw.without(0).with(4).count(4), 3);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Multiset<W: Word = u64> {
    /// From the low end, a one for each member of a kind, and then a zero: {0, 2, 2} is `11_0_01`.
    pub(crate) unary: Mask<W>,
}

impl<W: Word> Multiset<W> {
    /// The multiset with no members.
    pub const EMPTY: Self = Self { unary: Mask::EMPTY };

    /// The multiset of the given members, in any order.
    ///
    /// # Errors
    /// If they do not fit the word.
    pub fn try_from_members(members: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        members.into_iter().try_fold(Self::EMPTY, Self::try_with)
    }

    /// The members, smallest first, each as often as it occurs.
    #[inline]
    pub fn members(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.unary.members().enumerate().map(|(smaller, bit)| bit - smaller)
    }

    /// The number of members, repeats included.
    #[inline]
    pub fn len(self) -> usize {
        self.unary.bits().ones()
    }

    /// Whether there are no members.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// How often `member` occurs.
    #[inline]
    pub fn count(self, member: usize) -> usize {
        (!(self.unary >> self.run_of(member)).bits()).lowest_one()
    }

    /// Whether no member occurs more often here than in `other`.
    pub fn is_subset(self, other: Self) -> bool {
        let mut theirs = other.members();
        self.members().all(|member| theirs.any(|their| their == member))
    }

    /// This multiset with one more of `member`.
    ///
    /// # Errors
    /// If that does not fit the word.
    #[inline]
    pub fn try_with(self, member: usize) -> Result<Self, Error> {
        let run = self.run_of(member);
        Mask::<W>::check_len(run.max(self.unary.bits().significant_bits()).saturating_add(1))?;
        let lower = self.unary & Mask::from_bits(W::low_bits(run));
        Ok(Self { unary: (lower | (self.unary - lower) << 1).try_with(run)? })
    }

    /// This multiset with one more of `member`.
    ///
    /// # Panics
    /// In every build, where [`try_with`](Self::try_with) gives an error.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn with(self, member: usize) -> Self {
        or_panic(self.try_with(member))
    }

    /// This multiset with one fewer of `member`, if it has any.
    #[inline]
    #[must_use]
    pub fn without(self, member: usize) -> Self {
        let run = self.run_of(member);
        let from_run = self.unary >> run;
        if from_run.bits() & W::ONE == W::ZERO {
            return self;
        }
        Self { unary: (self.unary - (from_run << run)) | (from_run >> 1) << run }
    }

    /// The bit at which the ones of `member` start.
    #[inline]
    fn run_of(self, member: usize) -> usize {
        member.saturating_add(self.members().take_while(|&other| other < member).count())
    }
}

/// Panics where [`Multiset::try_from_members`] gives an error.
impl<W: Word> FromIterator<usize> for Multiset<W> {
    #[track_caller]
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        or_panic(Self::try_from_members(members))
    }
}

impl<W: Word> fmt::Debug for Multiset<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_set().entries(self.members()).finish()
    }
}
