//! Plain arrays, which the compiler turns into NEON or SSE2.

use std::array::from_fn;

use super::{Block, Isa};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Portable<const BLOCKS: usize>;

macro_rules! portable {
    ($blocks:literal, $lane:ty, $signed:ty, $per_block:literal) => {
        impl Isa<$lane> for Portable<$blocks> {
            type Vector = [$lane; $blocks * $per_block];

            #[inline(always)]
            fn enable(self, work: impl FnOnce()) {
                work();
            }

            #[inline(always)]
            fn splat(self, lane: $lane) -> Self::Vector {
                [lane; _]
            }

            #[inline(always)]
            fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i].wrapping_add(b[i]))
            }

            #[inline(always)]
            fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
                from_fn(|i| a[i].min(b[i]))
            }

            #[inline(always)]
            fn decrement_where_greater(
                self,
                count: Self::Vector,
                a: Self::Vector,
                b: Self::Vector,
            ) -> Self::Vector {
                from_fn(|i| count[i].wrapping_sub((a[i] as $signed > b[i] as $signed).into()))
            }

            #[inline(always)]
            fn complement_where_equal(
                self,
                value: Self::Vector,
                a: Self::Vector,
                b: Self::Vector,
            ) -> Self::Vector {
                from_fn(|i| if a[i] == b[i] { a[i].wrapping_sub(value[i]) } else { value[i] })
            }

            #[inline(always)]
            fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2] {
                let pick = |i: usize, half: usize| {
                    let from = i / $per_block * $per_block + half + i % $per_block / 2;
                    if i % 2 == 0 { a[from] } else { b[from] }
                };
                [from_fn(|i| pick(i, 0)), from_fn(|i| pick(i, $per_block / 2))]
            }

            #[inline(always)]
            fn join(self, block: impl Fn(usize) -> Block) -> Self::Vector {
                bytemuck::cast::<[Block; $blocks], _>(from_fn(block))
            }
        }
    };
}

portable!(1, u8, i8, 16);
portable!(1, u16, i16, 8);
#[cfg(test)]
portable!(4, u8, i8, 16);
#[cfg(test)]
portable!(4, u16, i16, 8);
