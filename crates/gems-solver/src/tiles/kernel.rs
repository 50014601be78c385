//! Solves one tile. Lanes without a row hold anything, and are never read.
//!
//! Each phase is enabled as a function of its own, so that each has all the registers.

use state_encoding::Mask32;

use super::layout::Layout;
use super::ring::Finished;
use super::stones::{RowStones, StonesLeft};
use super::transpose::{column_to_square, place_blocks, square_to_column};
use super::{CONCEDED, INNER_SETS, LEFT, Pair, Quad, TILE_LEN, Tile};
use crate::Game;
use crate::vector::{Isa, Lane};

/// Working space, kept from one tile to the next.
pub(super) struct Scratch<V> {
    stones: Vec<RowStones>,
    /// The tile transposed: a square for each column.
    squares: Box<Tile<V>>,
    /// For a layout in which a tile cannot be solved in place.
    spare: Option<Box<Tile<V>>>,
}

impl<V: bytemuck::Pod> Scratch<V> {
    pub(super) fn new() -> Self {
        Self { stones: Vec::new(), squares: bytemuck::zeroed_box(), spare: None }
    }
}

pub(super) fn solve_tile<L: Lane, I: Isa<L>, Y: Layout<L, I>>(
    isa: I,
    layout: Y,
    stones: &StonesLeft<I::Vector>,
    finished: &Finished<'_, Y::Stored>,
    rows: &[Mask32],
    stored: &mut [Y::Stored; TILE_LEN],
    scratch: &mut Scratch<I::Vector>,
) {
    let row_stones = stones.of_rows::<L>(rows, &mut scratch.stones);
    layout.fill(isa, stored, &mut scratch.spare, |tile| {
        isa.enable(
            #[inline(always)]
            || {
                let mut successors: [&[Y::Stored]; Game::MAX_BAGS] = [&[]; _];
                let mut upcoming = if finished.is_uncached { rows } else { &[] }.iter().skip(1);
                let rows = tile.chunks_exact_mut(TILE_LEN / I::LANES).zip(rows);
                for ((row, &outer), row_stones) in rows.zip(row_stones) {
                    if let Some(&upcoming) = upcoming.next() {
                        for next in finished.successors(upcoming, row.len()) {
                            isa.prefetch(next);
                        }
                    }
                    let mut count = 0;
                    for next in finished.successors(outer, row.len()) {
                        successors[count] = next;
                        count += 1;
                    }
                    for (index, quad) in row.iter_mut().enumerate() {
                        let left = stones.left(isa, row_stones, index);
                        *quad = layout.take_outer_bags(isa, left, &successors[..count], index);
                    }
                }
            },
        );

        solve_columns(isa, tile, &mut scratch.squares);
    });
}

/// A column at a time, so that its square stays in the first-level cache.
fn solve_columns<L: Lane, I: Isa<L>>(
    isa: I,
    tile: &mut Tile<I::Vector>,
    squares: &mut Tile<I::Vector>,
) {
    let square_len = I::LANES / 4;
    for column in (0..INNER_SETS / I::LANES).rev() {
        let (square, later) = squares[column * square_len..].split_at_mut(square_len);
        let column = &mut tile.as_flattened_mut()[column..];
        isa.enable(
            #[inline(always)]
            || column_to_square(isa, column, square.as_flattened_mut()),
        );
        isa.enable(
            #[inline(always)]
            || take_inner_bags(isa, square, later),
        );
        isa.enable(
            #[inline(always)]
            || square_to_column(isa, square.as_flattened(), column),
        );
    }
}

/// Lowers what `from` concedes, if the move to `next` is better.
#[inline(always)]
fn consider<L: Lane, I: Isa<L>>(isa: I, from: &mut Pair<I::Vector>, next: &Pair<I::Vector>) {
    let conceded = isa.complement_where_equal(next[CONCEDED], from[LEFT], [from[LEFT], next[LEFT]]);
    from[CONCEDED] = isa.min(from[CONCEDED], conceded);
}

#[inline(always)]
pub(super) fn consider_quad<L: Lane, I: Isa<L>>(
    isa: I,
    from: &mut Quad<I::Vector>,
    next: &Quad<I::Vector>,
) {
    for (from, next) in from.iter_mut().zip(next) {
        consider(isa, from, next);
    }
}

/// Each bit of a pair's place among the squares is an inner bag. The `later` squares are finished.
#[inline(always)]
fn take_inner_bags<L: Lane, I: Isa<L>>(
    isa: I,
    square: &mut [Quad<I::Vector>],
    later: &[Quad<I::Vector>],
) {
    let len = I::LANES / 4;
    let square = &mut square[..len];
    // Counting from the end complements a place, which gives the bags that it lacks.
    let bags_left = |places_after: usize| Mask32::from_bits(places_after as u32);
    for index in (0..len).rev() {
        let mut quad = place_blocks(isa, &square[index]);
        for bag in bags_left(later.len() / len) {
            consider_quad(isa, &mut quad, &later[(len << bag) - len + index]);
        }
        for bag in bags_left(len - 1 - index) {
            consider_quad(isa, &mut quad, &square[index | 1 << bag]);
        }
        let [neither, first, second, both] = &mut quad;
        consider(isa, first, both);
        consider(isa, second, both);
        consider(isa, neither, first);
        consider(isa, neither, second);
        square[index] = quad;
    }
}
