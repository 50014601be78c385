use std::cmp::Ordering;
use std::fmt;

/// An exact fraction from 0 to 1, in lowest terms.
///
/// It is displayed as the statement asks: three decimals, rounded half up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Probability {
    numerator: u64,
    denominator: u64,
}

impl Probability {
    /// No chance.
    pub const ZERO: Self = Self { numerator: 0, denominator: 1 };
    /// Certainty.
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// `part / whole`, if that is a number from 0 to 1.
    pub fn new(part: u64, whole: u64) -> Option<Self> {
        (part <= whole && whole > 0).then(|| Self::share(part, whole))
    }

    pub(crate) fn share(part: u64, whole: u64) -> Self {
        let common = num_integer::gcd(part, whole);
        Self { numerator: part / common, denominator: whole / common }
    }

    /// The top of the fraction.
    pub fn numerator(self) -> u64 {
        self.numerator
    }

    /// The bottom of the fraction.
    pub fn denominator(self) -> u64 {
        self.denominator
    }

    /// The chance of the opposite.
    #[must_use]
    pub fn complement(self) -> Self {
        Self::share(self.denominator - self.numerator, self.denominator)
    }

    /// The fraction, as in `19/28`, `1/1` or `0/1`.
    pub fn exact(self) -> String {
        format!("{}/{}", self.numerator, self.denominator)
    }

    /// The nearest number of thousandths; the higher one on a tie.
    pub fn thousandths(self) -> u16 {
        self.half_thousandths().div_ceil(2) as u16
    }

    /// Whether it lies exactly between two numbers of thousandths, as 1/16 does.
    pub fn is_tie(self) -> bool {
        2000_u64.is_multiple_of(self.denominator) && self.half_thousandths() % 2 == 1
    }

    fn half_thousandths(self) -> u128 {
        u128::from(self.numerator) * 2000 / u128::from(self.denominator)
    }
}

impl Ord for Probability {
    fn cmp(&self, other: &Self) -> Ordering {
        let scaled = |a: &Self, b: &Self| u128::from(a.numerator) * u128::from(b.denominator);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Probability {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Always three decimals, rounded half up. A width is honoured, and a precision is not.
impl fmt::Display for Probability {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:03}", self.thousandths() / 1000, self.thousandths() % 1000);
        formatter.pad_integral(true, "", &text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_half_up_without_overflow() {
        let shown = |part, whole| {
            Probability::new(part, whole).map(|chance| (chance.to_string(), chance.is_tie()))
        };
        assert_eq!(shown(1, 16), Some(("0.063".into(), true)));
        assert_eq!(shown(1999, 2000), Some(("1.000".into(), true)));
        assert_eq!(shown(1, 8), Some(("0.125".into(), false)));
        assert_eq!(shown(u64::MAX / 16, u64::MAX), Some(("0.062".into(), false)));
        assert_eq!((shown(0, 0), shown(2, 1)), (None, None));
        assert_eq!(format!("{:7}", Probability::ONE), "  1.000");
    }
}
