use core::iter::FusedIterator;

use crate::{Mask, Word};

impl<W: Word> Mask<W> {
    /// The members, smallest first.
    #[inline]
    pub fn members(self) -> Members<W> {
        Members(self.0)
    }

    /// Every subset, in descending order: this set first, the empty one last.
    ///
    /// ```
    /// use state_encoding::Mask8;
    ///
    /// let subsets = Mask8::from_bits(0b101).submasks().map(Mask8::bits);
    /// assert!(subsets.eq([0b101, 0b100, 0b001, 0b000]));
    /// ```
    #[inline]
    pub fn submasks(self) -> Submasks<W> {
        Submasks { of: self.0, current: self.0, started: false }
    }

    /// Every superset within `universe`, in ascending order: this set first, `universe` last.
    /// There are none if this set is not within `universe`.
    #[inline]
    pub fn supersets(self, universe: Self) -> Supersets<W> {
        let left_out = if self - universe == Self::EMPTY {
            (universe - self).submasks()
        } else {
            Submasks { started: true, ..Self::EMPTY.submasks() }
        };
        Supersets { universe, left_out }
    }

    /// Every subset of `size` members, in ascending order (that is, colexicographic).
    ///
    /// Size 0 gives the empty set, once. A size past the set's own gives nothing.
    ///
    /// ```
    /// use state_encoding::Mask8;
    ///
    /// let pairs = Mask8::from_bits(0b1101).subsets_of_size(2).map(Mask8::bits);
    /// assert!(pairs.eq([0b0101, 0b1001, 0b1100]));
    /// ```
    #[inline]
    pub fn subsets_of_size(self, size: usize) -> SubsetsOfSize<W> {
        let first = Self(W::low_bits(size)).expand(self).0;
        SubsetsOfSize {
            of: self.0,
            next: first,
            lowest: W::ONE,
            last: Self(!W::low_bits(self.0.ones().saturating_sub(size))).expand(self).0,
            gapless: self.0 & self.0.plus(W::ONE) == W::ZERO,
            done: size > self.0.ones(),
        }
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
#[derive(Debug, Clone)]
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

/// See [`Mask::submasks`].
#[derive(Debug, Clone)]
#[must_use]
pub struct Submasks<W: Word> {
    of: W,
    current: W,
    started: bool,
}

impl<W: Word> Iterator for Submasks<W> {
    type Item = Mask<W>;

    #[inline]
    fn next(&mut self) -> Option<Mask<W>> {
        // Stepping on entry, not ahead, compiles to the loop that one would write by hand.
        if self.started {
            if self.current == W::ZERO {
                return None;
            }
            self.current = (self.current - W::ONE) & self.of;
        }
        self.started = true;
        Some(Mask::from_bits(self.current))
    }
}

impl<W: Word> FusedIterator for Submasks<W> {}

/// See [`Mask::supersets`].
#[derive(Debug, Clone)]
#[must_use]
pub struct Supersets<W: Word> {
    universe: Mask<W>,
    left_out: Submasks<W>,
}

impl<W: Word> Iterator for Supersets<W> {
    type Item = Mask<W>;

    #[inline]
    fn next(&mut self) -> Option<Mask<W>> {
        Some(self.universe ^ self.left_out.next()?)
    }
}

impl<W: Word> FusedIterator for Supersets<W> {}

/// See [`Mask::subsets_of_size`].
#[derive(Debug, Clone)]
#[must_use]
pub struct SubsetsOfSize<W: Word> {
    of: W,
    next: W,
    /// The lowest member of `next`, as a bit. Kept only if `gapless`.
    lowest: W,
    last: W,
    gapless: bool,
    done: bool,
}

impl<W: Word> SubsetsOfSize<W> {
    /// The top member of the lowest run moves up one place, and the rest of the run drops to the
    /// bottom. `current` is not the last subset, so it is not empty and there is room.
    #[inline]
    fn step(&mut self, current: W) -> W {
        if self.gapless {
            let carried = current + self.lowest;
            self.lowest = self.lowest << 1;
            // A run of one is the usual case, and needs no shift.
            if current & self.lowest == W::ZERO {
                return carried;
            }
            self.lowest = W::ONE;
            return carried | (current & !carried) >> (current.lowest_one() + 1);
        }
        let carried = ((current | (current - W::ONE) | !self.of) + W::ONE) & self.of;
        let dropped = Members(without_lowest(current & !carried));
        carried | (self.of ^ dropped.fold(self.of, |above, _| without_lowest(above)))
    }
}

impl<W: Word> Iterator for SubsetsOfSize<W> {
    type Item = Mask<W>;

    #[inline]
    fn next(&mut self) -> Option<Mask<W>> {
        if self.done {
            return None;
        }
        let current = self.next;
        if current == self.last {
            self.done = true;
        } else {
            self.next = self.step(current);
        }
        Some(Mask::from_bits(current))
    }
}

impl<W: Word> FusedIterator for SubsetsOfSize<W> {}

#[inline]
fn without_lowest<W: Word>(bits: W) -> W {
    bits & bits.minus(W::ONE)
}
