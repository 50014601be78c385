use bitvec::prelude::{BitOrder, BitSlice, BitStore, BitVec};

use crate::error::Error;
use crate::mask::value::Mask;
use crate::word::Word;

/// As many bits as the word has; bit `i` is set for member `i`, in any bit order.
impl<W: Word, T: BitStore, O: BitOrder> From<Mask<W>> for BitVec<T, O> {
    fn from(mask: Mask<W>) -> Self {
        (0..W::WIDTH).map(|member| mask.0 >> member & W::ONE == W::ONE).collect()
    }
}

/// The positions of the set bits. A slice may be longer than the word if its extra bits are clear.
impl<W: Word, T: BitStore, O: BitOrder> TryFrom<&BitSlice<T, O>> for Mask<W> {
    type Error = Error;

    fn try_from(bits: &BitSlice<T, O>) -> Result<Self, Error> {
        Self::try_from_members(bits.iter_ones())
    }
}
