use core::ops::{Shl, Shr};

use crate::digits::value::Digits;
use crate::word::Word;

impl<const BASE: u32, W: Word> Shl<usize> for Digits<BASE, W> {
    type Output = Self;

    #[inline]
    fn shl(self, positions: usize) -> Self {
        let Ok(factor) = Self::place_value(positions) else { return Self::ZERO };
        let kept = match Self::place_value(Self::CAPACITY - positions) {
            Ok(first_dropped) if self.packed() >= first_dropped => self.packed() % first_dropped,
            _ => self.packed(),
        };
        Self::from_valid(kept * factor)
    }
}

impl<const BASE: u32, W: Word> Shr<usize> for Digits<BASE, W> {
    type Output = Self;

    #[inline]
    #[expect(clippy::suspicious_arithmetic_impl, reason = "outside base 2, a shift is a division")]
    fn shr(self, positions: usize) -> Self {
        let Ok(divisor) = Self::place_value(positions) else { return Self::ZERO };
        Self::from_valid(self.packed() / divisor)
    }
}
