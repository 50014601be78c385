/// How a base fills a word.
pub(super) struct Layout {
    pub(super) capacity: usize,
    pub(super) largest: u128,
    pub(super) place_values: [u128; u128::BITS as usize],
    /// 2^128 over the next place value, rounded up.
    pub(super) reciprocals: [u128; u128::BITS as usize],
}

impl Layout {
    pub(super) const fn new(base: u128, word_largest: u128) -> Self {
        assert!(
            base >= 2 && base - 1 <= word_largest,
            "a digit needs a base from 2 that fits the word"
        );
        let mut layout = Self {
            capacity: 0,
            largest: 0,
            place_values: [0; u128::BITS as usize],
            reciprocals: [0; u128::BITS as usize],
        };
        while layout.largest <= (word_largest - (base - 1)) / base {
            layout.place_values[layout.capacity] = layout.largest + 1;
            layout.largest = layout.largest * base + (base - 1);
            layout.reciprocals[layout.capacity] = u128::MAX / layout.largest.saturating_add(1) + 1;
            layout.capacity += 1;
        }
        layout
    }
}
