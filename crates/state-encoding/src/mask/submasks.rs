use core::iter::FusedIterator;

use crate::mask::members::exact_hint;
use crate::mask::value::Mask;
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
