use crate::{Mask, Word};

const WIDEST: usize = u128::BITS as usize;

/// The left half of Pascal's triangle, as `[k][n]`. Made by sums alone, so nothing overflows midway.
static PASCAL: [[u128; WIDEST + 1]; WIDEST / 2 + 1] = {
    let mut table = [[0; WIDEST + 1]; WIDEST / 2 + 1];
    table[0] = [1; WIDEST + 1];
    let mut k = 1;
    while k <= WIDEST / 2 {
        let mut n = 1;
        while n <= WIDEST {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            n += 1;
        }
        k += 1;
    }
    table
};

/// C(n, k), for `n` up to 128.
#[inline]
pub(crate) fn binomial(n: usize, k: usize) -> u128 {
    if k > n { 0 } else { PASCAL[k.min(n - k)][n] }
}

impl<W: Word> Mask<W> {
    /// How many sets of the same size come before this one in ascending order.
    ///
    /// That is its place in [`subsets_of_size`](Self::subsets_of_size) of any universe `0..n` that
    /// holds it. For a universe with gaps, [`compress`](Self::compress) first.
    ///
    /// ```
    /// use state_encoding::Mask8;
    ///
    /// for (place, pair) in Mask8::below(5)?.subsets_of_size(2).enumerate() {
    ///     assert_eq!(pair.rank(), place as u128);
    ///     assert_eq!(Mask8::unrank(2, place as u128), Some(pair));
    /// }
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    #[inline]
    pub fn rank(self) -> u128 {
        self.members().enumerate().map(|(smaller, member)| binomial(member, smaller + 1)).sum()
    }

    /// The set of `size` members with that [`rank`](Self::rank), if the word can hold it.
    pub fn unrank(size: usize, mut rank: u128) -> Option<Self> {
        if rank >= binomial(W::WIDTH, size) {
            return None;
        }
        let (mut bits, mut member) = (W::ZERO, W::WIDTH);
        for left in (1..=size).rev() {
            member = (0..member).rfind(|&candidate| binomial(candidate, left) <= rank)?;
            rank -= binomial(member, left);
            bits = bits | W::ONE << member;
        }
        Some(Self(bits))
    }
}
