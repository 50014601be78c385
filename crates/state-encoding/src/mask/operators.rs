use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use core::ops::{Shl, ShlAssign, Shr, ShrAssign, Sub, SubAssign};

use crate::mask::value::Mask;
use crate::word::Word;

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<W: Word> $name for Mask<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl<W: Word> $assign for Mask<W> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

macro_rules! shift {
    ($name:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl<W: Word> $name<usize> for Mask<W> {
            type Output = Self;

            #[inline]
            fn $method(self, places: usize) -> Self {
                if places < W::WIDTH { Self(self.0.$method(places)) } else { Self::EMPTY }
            }
        }

        impl<W: Word> $assign<usize> for Mask<W> {
            #[inline]
            fn $assign_method(&mut self, places: usize) {
                *self = self.$method(places);
            }
        }
    };
}

shift!(Shl shl, ShlAssign shl_assign);
shift!(Shr shr, ShrAssign shr_assign);
