use crate::mask::value::Mask;
use crate::word::Word;

impl<W: Word> Mask<W> {
    /// Renumbers the members by their place among those of `within`, and drops the others.
    ///
    /// ```
    /// use state_encoding::Mask8;
    ///
    /// let within = Mask8::from_bits(0b1011_0010);
    /// let set = Mask8::from_bits(0b1001_0001);
    /// assert_eq!(set.compress(within), Mask8::from_bits(0b1010));
    /// assert_eq!(set.compress(within).expand(within), set & within);
    /// ```
    #[inline]
    #[must_use]
    pub fn compress(self, within: Self) -> Self {
        let places = within.members().enumerate();
        Self(
            places
                .fold(W::ZERO, |bits, (place, member)| bits | (self.0 >> member & W::ONE) << place),
        )
    }

    /// Undoes [`compress`](Self::compress): member `i` becomes the `i`th member of `within`, and is
    /// dropped if there is none.
    #[inline]
    #[must_use]
    pub fn expand(self, within: Self) -> Self {
        let places = within.members().enumerate();
        Self(
            places
                .fold(W::ZERO, |bits, (place, member)| bits | (self.0 >> place & W::ONE) << member),
        )
    }
}
