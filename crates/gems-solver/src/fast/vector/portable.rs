//! Blocks in `wide`'s types, which are NEON or SSE2 where the target has them.

use std::array::from_fn;

use bytemuck::cast;
use wide::{i8x16, i16x8, u8x16, u16x8};

use super::instructions::{Block, Instructions, Repeated};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable<const BLOCKS: usize>;

macro_rules! portable {
    ($blocks:literal, $lane:ty, $block:ty, $signed:ty) => {
        impl Instructions<$lane> for Portable<$blocks> {
            type Vector = [$block; $blocks];

            #[inline(always)]
            fn enable(self, work: impl FnOnce()) {
                work();
            }

            #[inline(always)]
            fn splat(self, lane: Repeated) -> Self::Vector {
                cast([lane.0; $blocks * 4])
            }

            #[inline(always)]
            fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i] + b[i])
            }

            #[inline(always)]
            fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i] - b[i])
            }

            #[inline(always)]
            fn max(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i].max(b[i]))
            }

            #[inline(always)]
            fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i] ^ b[i])
            }

            #[inline(always)]
            fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i].min(b[i]))
            }

            #[inline(always)]
            fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i] & b[i])
            }

            #[inline(always)]
            fn shift_left(self, a: Self::Vector, bits: u32) -> Self::Vector {
                from_fn(|i| cast(cast::<_, u16x8>(a[i]) << bits))
            }

            #[inline(always)]
            fn shift_right(self, a: Self::Vector, bits: u32) -> Self::Vector {
                from_fn(|i| cast(cast::<_, u16x8>(a[i]) >> bits))
            }

            #[inline(always)]
            fn decrement_where_greater(
                self,
                count: Self::Vector,
                a: Self::Vector,
                b: Self::Vector,
            ) -> Self::Vector {
                let (a, b): ([$signed; $blocks], [$signed; $blocks]) = (cast(a), cast(b));
                from_fn(|i| count[i] + cast::<_, $block>(a[i].simd_gt(b[i])))
            }

            #[inline(always)]
            fn complement_where_equal(
                self,
                value: Self::Vector,
                whole: Self::Vector,
                [a, b]: [Self::Vector; 2],
            ) -> Self::Vector {
                from_fn(|i| a[i].simd_eq(b[i]).select(whole[i] - value[i], value[i]))
            }

            #[inline(always)]
            fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2] {
                [from_fn(|i| a[i].interleave_low(b[i])), from_fn(|i| a[i].interleave_high(b[i]))]
            }

            #[inline(always)]
            fn join(self, block: impl Fn(usize) -> Block) -> Self::Vector {
                from_fn(|i| cast(block(i)))
            }
        }
    };
}

portable!(1, u8, u8x16, i8x16);
portable!(1, u16, u16x8, i16x8);
#[cfg(test)]
portable!(4, u8, u8x16, i8x16);
#[cfg(test)]
portable!(4, u16, u16x8, i16x8);
