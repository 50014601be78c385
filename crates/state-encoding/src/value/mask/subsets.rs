use core::fmt;
use core::iter::FusedIterator;

use crate::value::mask::{Mask, without_lowest};
use crate::word::Word;

impl<W: Word> Mask<W> {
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
        Submasks { of: self, current: self, last: Self::EMPTY, started: false }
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
}

/// See [`Mask::submasks`].
#[derive(Debug, Clone)]
#[must_use]
pub struct Submasks<W: Word> {
    of: Mask<W>,
    /// Already given, if `started`.
    current: Mask<W>,
    last: Mask<W>,
    started: bool,
}

impl<W: Word> Iterator for Submasks<W> {
    type Item = Mask<W>;

    #[inline]
    fn next(&mut self) -> Option<Mask<W>> {
        // Stepping on entry, not ahead, compiles to the loop that one would write by hand.
        if self.started {
            if self.current == self.last {
                return None;
            }
            self.current = Mask(self.current.0 - W::ONE) & self.of;
        }
        self.started = true;
        Some(self.current)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let place = |subset: Mask<W>| subset.compress(self.of).0.widen();
        exact_hint((place(self.current) - place(self.last)).checked_add((!self.started).into()))
    }
}

impl<W: Word> DoubleEndedIterator for Submasks<W> {
    #[inline]
    fn next_back(&mut self) -> Option<Mask<W>> {
        let last = self.last;
        if last == self.current {
            return (!core::mem::replace(&mut self.started, true)).then_some(last);
        }
        // Subtracting `of` adds 1 with ones in its gaps, which the carry crosses.
        self.last = Mask(last.0.minus(self.of.0)) & self.of;
        Some(last)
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

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left_out.size_hint()
    }
}

impl<W: Word> DoubleEndedIterator for Supersets<W> {
    #[inline]
    fn next_back(&mut self) -> Option<Mask<W>> {
        Some(self.universe ^ self.left_out.next_back()?)
    }
}

impl<W: Word> FusedIterator for Supersets<W> {}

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
    /// bottom: `0101_1100` becomes `0110_0011`. Adding its lowest bit carries the run into that one
    /// place. `current` is not the last subset, so it is not empty and there is room.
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

    /// The same among the members of `of`. The gaps are filled with ones, so that the carry crosses them.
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

/// The size hint of an iterator that has `left` items; `None` stands for 2^128.
fn exact_hint(left: Option<u128>) -> (usize, Option<usize>) {
    let left = left.and_then(|left| usize::try_from(left).ok());
    (left.unwrap_or(usize::MAX), left)
}
