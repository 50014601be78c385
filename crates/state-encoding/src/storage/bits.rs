//! All that the crate does with `bitvec`. A change here needs the same in `plain_bits.rs`.

use alloc::vec::Vec;

pub(crate) use bitvec::prelude::BitSlice;
use bitvec::prelude::{BitOrder, BitStore, BitVec};

use crate::error::Error;
use crate::value::mask::Mask;
use crate::word::Word;

/// A row of bits, the lowest of each word first. Those past the end stay clear.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Bits<T: BitStore>(BitVec<T>);

impl<T: BitStore> Bits<T> {
    /// `per_state` bits for each of `states` states, from as many words as hold them.
    pub(crate) fn new(words: Vec<T>, per_state: usize, states: usize) -> Result<Self, Error> {
        let mut bits = BitVec::try_from_vec(words).map_err(|_| Error::OutOfMemory { states })?;
        let len = states * per_state;
        bits[len..].fill(false);
        bits.truncate(len);
        Ok(Self(bits))
    }

    /// Single entries go through the words, which is faster than `bitvec`'s accessors.
    #[inline]
    pub(crate) fn words(&self) -> &[T] {
        self.0.as_raw_slice()
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [T] {
        self.0.as_raw_mut_slice()
    }

    pub(crate) fn as_bitslice(&self) -> &BitSlice<T> {
        &self.0
    }

    pub(crate) fn count_ones(&self) -> usize {
        self.0.count_ones()
    }

    pub(crate) fn is_clear(&self) -> bool {
        self.0.not_any()
    }

    pub(crate) fn or_with(&mut self, other: &Self) {
        self.0 |= &other.0;
    }

    pub(crate) fn and_with(&mut self, other: &Self) {
        self.0 &= &other.0;
    }

    pub(crate) fn xor_with(&mut self, other: &Self) {
        self.0 ^= &other.0;
    }
}

/// As many bits as the word has; bit `i` is set for member `i`, in any bit order.
impl<W: Word, T: BitStore, O: BitOrder> From<Mask<W>> for BitVec<T, O> {
    fn from(mask: Mask<W>) -> Self {
        (0..W::WIDTH).map(|member| mask.bits() >> member & W::ONE == W::ONE).collect()
    }
}

/// The positions of the set bits. A slice may be longer than the word if its extra bits are clear.
impl<W: Word, T: BitStore, O: BitOrder> TryFrom<&BitSlice<T, O>> for Mask<W> {
    type Error = Error;

    fn try_from(bits: &BitSlice<T, O>) -> Result<Self, Error> {
        Self::try_from_members(bits.iter_ones())
    }
}
