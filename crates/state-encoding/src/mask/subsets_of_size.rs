use core::fmt;
use core::iter::FusedIterator;

use crate::mask::members::{exact_hint, without_lowest};
use crate::mask::value::Mask;
use crate::word::Word;

impl<W: Word> Mask<W> {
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

/// See [`Mask::subsets_of_size`].
#[derive(Clone)]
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
        self.step_over_gaps(current)
    }

    #[inline]
    fn step_over_gaps(&self, current: W) -> W {
        let carried = ((current | (current - W::ONE) | !self.of) + W::ONE) & self.of;
        let dropped = Mask(without_lowest(current & !carried)).members();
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

    fn size_hint(&self) -> (usize, Option<usize>) {
        let place = |subset: W| Mask(subset).compress(Mask(self.of)).rank();
        exact_hint(Some(if self.done { 0 } else { place(self.last) - place(self.next) + 1 }))
    }
}

impl<W: Word> DoubleEndedIterator for SubsetsOfSize<W> {
    #[inline]
    fn next_back(&mut self) -> Option<Mask<W>> {
        if self.done {
            return None;
        }
        let last = self.last;
        if last == self.next {
            self.done = true;
        } else {
            // As a set steps down, its complement steps up.
            self.last = self.of ^ self.step_over_gaps(self.of ^ last);
        }
        Some(Mask::from_bits(last))
    }
}

impl<W: Word> fmt::Debug for SubsetsOfSize<W> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let left = (!self.done).then_some(Mask(self.next)..=Mask(self.last));
        let mut fields = formatter.debug_struct("SubsetsOfSize");
        fields.field("of", &Mask(self.of)).field("left", &left).finish()
    }
}

impl<W: Word> FusedIterator for SubsetsOfSize<W> {}
