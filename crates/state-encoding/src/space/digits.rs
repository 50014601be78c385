use core::marker::PhantomData;

use crate::error::Error;
use crate::space::messages::{Labels, Part};
use crate::space::state_space::{StateSpace, labels_of};
use crate::value::digits::Digits;
use crate::value::knowledge::Knowledge;
use crate::word::Word;

/// Every string of so many [`Digits`]. A state's index is its packed number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DigitSpace<const BASE: u32, W: Word = u64> {
    len: usize,
    word: PhantomData<W>,
}

impl<const BASE: u32, W: Word> DigitSpace<BASE, W> {
    /// The space of `BASE`<sup>`digits`</sup> states.
    ///
    /// # Errors
    /// If the digits do not fit the word, or the number of states does not fit `usize`.
    pub fn new(digits: usize) -> Result<Self, Error> {
        let capacity = Digits::<BASE, W>::CAPACITY;
        if digits > capacity {
            return Err(Error::TooWide { len: digits, capacity });
        }
        let len = u128::from(BASE).checked_pow(digits as u32).and_then(|len| len.try_into().ok());
        Ok(Self { len: len.ok_or(Error::TooManyStates)?, word: PhantomData })
    }
}

impl<const BASE: u32, W: Word> StateSpace for DigitSpace<BASE, W> {
    type State = Digits<BASE, W>;

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn index_of(&self, digits: Self::State) -> Option<usize> {
        let packed = digits.packed().widen();
        (packed < self.len as u128).then_some(packed as usize)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<Self::State> {
        (index < self.len).then(|| Digits::from_valid(W::truncate(index as u128)))
    }

    #[inline]
    fn expect_part_index(&self, digits: Self::State, part: Part) -> usize {
        let Some(index) = self.index_of(digits) else {
            part.outside(digits, "of length at most", self.len.ilog(BASE as usize))
        };
        index
    }

    fn state_labels(&self) -> Labels {
        labels_of(*self)
    }
}

/// Every state of [`Knowledge`] about so many facts. A state's index is its packed number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct KnowledgeSpace<W: Word = u64>(DigitSpace<3, W>);

impl<W: Word> KnowledgeSpace<W> {
    /// The space of 3<sup>`facts`</sup> states.
    ///
    /// # Errors
    /// If the facts do not fit the word, or the number of states does not fit `usize`.
    pub fn new(facts: usize) -> Result<Self, Error> {
        DigitSpace::new(facts).map(Self)
    }
}

impl<W: Word> StateSpace for KnowledgeSpace<W> {
    type State = Knowledge<W>;

    #[inline]
    fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    fn index_of(&self, knowledge: Knowledge<W>) -> Option<usize> {
        self.0.index_of(knowledge.into())
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<Knowledge<W>> {
        self.0.state_at(index).map(Knowledge::from)
    }

    #[inline]
    fn expect_part_index(&self, knowledge: Knowledge<W>, part: Part) -> usize {
        let Some(index) = self.index_of(knowledge) else {
            part.outside(knowledge, "about facts below", self.len().ilog(3))
        };
        index
    }

    fn state_labels(&self) -> Labels {
        labels_of(*self)
    }
}
