//! Swaps the lanes of a square of vectors with the vectors themselves.
//!
//! Interleaving the first half of n vectors with the second rotates the bits of (vector, lane) by
//! one place, so log n rounds swap the two. That is done within blocks, and the blocks are put in
//! their places as they are loaded.

use bytemuck::Zeroable;

use super::Pair;
use crate::vector::{Block, Isa, Lane};

/// Transposes one `part` of the pairs `from[0]`, `from[from_step]`, … into `to[0]`, `to[to_step]`, ….
#[inline(always)]
pub(super) fn transpose<L: Lane, I: Isa<L>>(
    isa: I,
    part: usize,
    (from, from_step): (&[Pair<I::Vector>], usize),
    (to, to_step): (&mut [Pair<I::Vector>], usize),
) {
    let side = L::PER_BLOCK;
    // One check here spares one for each vector.
    let (from, to) = (&from[..=(I::LANES - 1) * from_step], &mut to[..=(I::LANES - 1) * to_step]);
    for column in 0..I::LANES / side {
        let mut vectors = [I::Vector::zeroed(); 16];
        for (row, vector) in vectors[..side].iter_mut().enumerate() {
            *vector = isa.join(
                #[inline(always)]
                |block| {
                    let bytes = bytemuck::bytes_of(&from[(block * side + row) * from_step][part]);
                    bytemuck::pod_read_unaligned(
                        &bytes[column * size_of::<Block>()..][..size_of::<Block>()],
                    )
                },
            );
        }
        vectors = interleave(isa, interleave(isa, interleave(isa, vectors)));
        if !L::WIDE {
            vectors = interleave(isa, vectors);
        }
        for (row, &vector) in vectors[..side].iter().enumerate() {
            to[(column * side + row) * to_step][part] = vector;
        }
    }
}

/// Written out, since the compiler leaves a loop over the widest vectors rolled up, in memory.
#[inline(always)]
fn interleave<L: Lane, I: Isa<L>>(isa: I, vectors: [I::Vector; 16]) -> [I::Vector; 16] {
    macro_rules! rows {
        ($($row:literal)*) => {
            [$(isa.interleave(vectors[$row / 2], vectors[$row / 2 + L::PER_BLOCK / 2])[$row % 2]),*]
        };
    }
    rows!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
}
