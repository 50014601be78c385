use core::fmt;
use core::iter::FusedIterator;

use crate::mask::value::Mask;
use crate::word::Word;

impl<W: Word> Mask<W> {
    /// The members, smallest first.
    #[inline]
    pub fn members(self) -> Members<W> {
        Members(self.0)
    }
}

impl<W: Word> IntoIterator for Mask<W> {
    type Item = usize;
    type IntoIter = Members<W>;

    #[inline]
    fn into_iter(self) -> Members<W> {
        self.members()
    }
}

/// See [`Mask::members`].
#[derive(Clone)]
#[must_use]
pub struct Members<W: Word>(W);

impl<W: Word> Iterator for Members<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        (self.0 != W::ZERO).then(|| {
            let member = self.0.lowest_one();
            self.0 = without_lowest(self.0);
            member
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.ones(), Some(self.0.ones()))
    }
}

impl<W: Word> DoubleEndedIterator for Members<W> {
    #[inline]
    fn next_back(&mut self) -> Option<usize> {
        let member = Mask::from_bits(self.0).last()?;
        self.0 = self.0 ^ W::ONE << member;
        Some(member)
    }
}

impl<W: Word> ExactSizeIterator for Members<W> {}
impl<W: Word> FusedIterator for Members<W> {}

impl<W: Word> fmt::Debug for Members<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Members").field(&Mask(self.0)).finish()
    }
}

#[inline]
pub(super) fn without_lowest<W: Word>(bits: W) -> W {
    bits & bits.minus(W::ONE)
}

/// The size hint of an iterator that has `left` items; `None` stands for 2^128.
pub(super) fn exact_hint(left: Option<u128>) -> (usize, Option<usize>) {
    let left = left.and_then(|left| usize::try_from(left).ok());
    (left.unwrap_or(usize::MAX), left)
}
