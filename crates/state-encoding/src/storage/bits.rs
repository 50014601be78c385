use bitvec::prelude::{BitStore, BitVec};

use crate::error::Error;
use crate::storage::allocate::repeated;

/// `per_state` bits for each of `states` states, in copies of `word`.
pub(super) fn repeated_bits<T: BitStore + Clone>(
    word: T,
    per_state: usize,
    states: usize,
) -> Result<BitVec<T>, Error> {
    let refused = Error::OutOfMemory { states };
    let len = states.checked_mul(per_state).ok_or(refused)?;
    let words = repeated(word, len.div_ceil(8 * size_of::<T>()), states)?;
    let mut bits = BitVec::try_from_vec(words).map_err(|_| refused)?;
    bits.truncate(len);
    Ok(bits)
}
