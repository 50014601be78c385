use core::fmt;
use core::iter::{Enumerate, FusedIterator};
use core::slice;

use crate::mask::members::Members;
use crate::mask::value::Mask;
use crate::space::state_space::StateSpace;

/// See [`StateSet::iter`](crate::StateSet::iter). Its length is counted afresh when asked for.
#[must_use]
pub struct StateSetIter<'a, S> {
    space: &'a S,
    front: OpenWord,
    unopened: Enumerate<slice::Iter<'a, usize>>,
    back: OpenWord,
}

/// What is left of one word of the set.
#[derive(Clone)]
struct OpenWord {
    first_index: usize,
    bits: Members<u64>,
}

impl OpenWord {
    #[inline]
    fn new((at, &word): (usize, &usize)) -> Self {
        Self {
            first_index: at * usize::BITS as usize,
            bits: Mask::from_bits(word as u64).members(),
        }
    }
}

impl<'a, S> StateSetIter<'a, S> {
    #[inline]
    pub(super) fn new(space: &'a S, words: &'a [usize]) -> Self {
        let empty = OpenWord::new((0, &0));
        Self { space, front: empty.clone(), unopened: words.iter().enumerate(), back: empty }
    }
}

impl<S: StateSpace> Iterator for StateSetIter<'_, S> {
    type Item = S::State;

    #[inline]
    fn next(&mut self) -> Option<S::State> {
        loop {
            if let Some(bit) = self.front.bits.next() {
                return self.space.state_at(self.front.first_index + bit);
            }
            match self.unopened.next() {
                Some(word) => self.front = OpenWord::new(word),
                None => return self.space.state_at(self.back.first_index + self.back.bits.next()?),
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let unopened = self.unopened.clone().map(|(_, word)| word.count_ones() as usize);
        let len = self.front.bits.len() + unopened.sum::<usize>() + self.back.bits.len();
        (len, Some(len))
    }
}

impl<S: StateSpace> DoubleEndedIterator for StateSetIter<'_, S> {
    #[inline]
    fn next_back(&mut self) -> Option<S::State> {
        loop {
            if let Some(bit) = self.back.bits.next_back() {
                return self.space.state_at(self.back.first_index + bit);
            }
            let Some(word) = self.unopened.next_back() else {
                return self.space.state_at(self.front.first_index + self.front.bits.next_back()?);
            };
            self.back = OpenWord::new(word);
        }
    }
}

impl<S: StateSpace> ExactSizeIterator for StateSetIter<'_, S> {}
impl<S: StateSpace> FusedIterator for StateSetIter<'_, S> {}

impl<S: fmt::Debug> fmt::Debug for StateSetIter<'_, S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("StateSetIter").field("space", self.space).finish_non_exhaustive()
    }
}
