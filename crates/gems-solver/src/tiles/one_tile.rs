//! Solves one tile: the moves of outer bags row by row, then those of inner bags column by column.
//!
//! A *column* is the same vector of each row. Transposed, it is a *square*: a vector for each set
//! of inner bags, with a lane for each row. Lanes without a row hold anything, and are never read.
//!
//! Each phase is enabled as a function of its own, so that each has all the registers.

use state_encoding::Mask32;

use super::form::Form;
use super::ring::Finished;
use super::stones::{RowStones, StonesLeft};
use super::storage::{Solved, Storage};
use super::transpose::{column_to_square, place_blocks, square_to_column};
use super::units::{INNER_SETS, Quad, TILE_LEN, Tile};
use crate::limits::MAX_BAGS;
use crate::vector::{Instructions, Lane};

/// Working space, kept from one tile to the next.
pub(super) struct Scratch<T> {
    stones: Vec<RowStones>,
    /// The tile transposed: a square for each column.
    squares: Box<Tile<T>>,
    /// For a storage in which a tile cannot be solved in place.
    spare: Option<Box<Tile<T>>>,
}

impl<T: bytemuck::Pod> Scratch<T> {
    pub(super) fn new() -> Self {
        Self { stones: Vec::new(), squares: bytemuck::zeroed_box(), spare: None }
    }
}

pub(super) fn solve_tile<L: Lane, I: Instructions<L>, S: Storage<L, I>>(
    cpu: I,
    storage: S,
    stones: &StonesLeft<I::Vector>,
    finished: &Finished<'_, Quad<S::Stored>>,
    rows: &[Mask32],
    stored: &mut Tile<S::Stored>,
    scratch: &mut Scratch<Solved<L, I, S>>,
) {
    let row_stones = stones.of_rows::<L>(rows, &mut scratch.stones);
    storage.fill(cpu, stored, &mut scratch.spare, |tile| {
        cpu.enable(
            #[inline(always)]
            || {
                let mut successors: [&[Quad<S::Stored>]; MAX_BAGS] = [&[]; _];
                let mut upcoming = if finished.is_uncached { rows } else { &[] }.iter().skip(1);
                let rows = tile.chunks_exact_mut(TILE_LEN / I::LANES).zip(rows);
                for ((row, &outer), row_stones) in rows.zip(row_stones) {
                    if let Some(&upcoming) = upcoming.next() {
                        for next in finished.successors(upcoming, row.len()) {
                            cpu.prefetch(next);
                        }
                    }
                    let mut count = 0;
                    for next in finished.successors(outer, row.len()) {
                        successors[count] = next;
                        count += 1;
                    }
                    for (index, quad) in row.iter_mut().enumerate() {
                        let left = stones.left(cpu, row_stones, index);
                        *quad = storage.take_outer_bags(cpu, left, &successors[..count], index);
                    }
                }
            },
        );

        solve_columns::<L, I, S::Form>(cpu, tile, &mut scratch.squares);
    });
}

/// A column at a time, so that its square stays in the first-level cache.
fn solve_columns<L: Lane, I: Instructions<L>, F: Form<L, I>>(
    cpu: I,
    tile: &mut Tile<F::Values>,
    squares: &mut Tile<F::Values>,
) {
    let square_len = I::LANES / 4;
    for column in (0..INNER_SETS / I::LANES).rev() {
        let (square, later) = squares[column * square_len..].split_at_mut(square_len);
        let column = &mut tile.as_flattened_mut()[column..];
        cpu.enable(
            #[inline(always)]
            || column_to_square::<L, I, F>(cpu, column, square.as_flattened_mut()),
        );
        cpu.enable(
            #[inline(always)]
            || take_inner_bags::<L, I, F>(cpu, square, later),
        );
        cpu.enable(
            #[inline(always)]
            || square_to_column::<L, I, F>(cpu, square.as_flattened(), column),
        );
    }
}

/// Each bit of a vector's place among the squares is an inner bag. The `later` squares are finished.
#[inline(always)]
fn take_inner_bags<L: Lane, I: Instructions<L>, F: Form<L, I>>(
    cpu: I,
    square: &mut [Quad<F::Values>],
    later: &[Quad<F::Values>],
) {
    let len = I::LANES / 4;
    let square = &mut square[..len];
    // Counting from the end complements a place, which gives the bags that it lacks.
    let bags_left = |places_after: usize| Mask32::from_bits(places_after as u32);
    for index in (0..len).rev() {
        let mut best = F::resume_quad(cpu, place_blocks::<L, I, F>(cpu, &square[index]));
        for bag in bags_left(later.len() / len) {
            F::consider_quad(cpu, &mut best, &later[(len << bag) - len + index]);
        }
        for bag in bags_left(len - 1 - index) {
            F::consider_quad(cpu, &mut best, &square[index | 1 << bag]);
        }
        // The four sets of a quad differ in two bags, whose moves never leave the registers.
        let [mut neither, mut first, mut second, both] = best;
        let both = F::finish(cpu, both);
        F::consider(cpu, &mut first, &both);
        F::consider(cpu, &mut second, &both);
        let (first, second) = (F::finish(cpu, first), F::finish(cpu, second));
        F::consider(cpu, &mut neither, &first);
        F::consider(cpu, &mut neither, &second);
        square[index] = [F::finish(cpu, neither), first, second, both];
    }
}
