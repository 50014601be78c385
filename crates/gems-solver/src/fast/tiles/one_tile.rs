//! Solves one tile: the moves of outer bags row by row, then those of inner bags column by column.
//!
//! A *column* is the same vector of each row. Transposed, it is a *square*: a vector for each set
//! of inner bags, with a lane for each row. Lanes without a row hold anything, and are never read.
//!
//! Each `cpu.enable` compiles to a function of its own, so each phase has all the registers.

use super::encoding::{Form, Solved, Spare, Storage};
use super::ring::Finished;
use super::rows::Row;
use super::stones_left::StonesLeft;
use super::transpose::{column_to_square, place_blocks, square_to_column};
use super::{INNER_SETS, LONGEST_ROW, Quad, TILE_LEN, Tile};
use crate::fast::vector::{Instructions, Lane};
use crate::numbers::MAX_BAGS;

/// Working space, kept from one tile to the next.
pub(super) struct Scratch<T> {
    /// The tile transposed: a square for each column.
    squares: Box<Tile<T>>,
    spare: Spare<T>,
}

impl<T: bytemuck::Pod> Scratch<T> {
    pub(super) fn new() -> Self {
        Self { squares: bytemuck::zeroed_box(), spare: None }
    }
}

pub(super) fn solve_tile<L: Lane, I: Instructions<L>, S: Storage<L, I>>(
    cpu: I,
    storage: S,
    stones: &StonesLeft<I::Vector>,
    finished: &Finished<'_, S::Stored>,
    rows: &[Row],
    stored: &mut Tile<S::Stored>,
    scratch: &mut Scratch<Solved<L, I, S>>,
) {
    storage.fill(cpu, stored, &mut scratch.spare, |tile| {
        cpu.enable(
            #[inline(always)]
            || take_outer_bags(cpu, storage, stones, finished, rows, tile),
        );
        solve_columns::<L, I, S::Form>(cpu, tile, &mut scratch.squares);
    });
}

#[inline(always)]
fn take_outer_bags<L: Lane, I: Instructions<L>, S: Storage<L, I>>(
    cpu: I,
    storage: S,
    stones: &StonesLeft<I::Vector>,
    finished: &Finished<'_, S::Stored>,
    rows: &[Row],
    tile: &mut Tile<Solved<L, I, S>>,
) {
    let row_len = TILE_LEN / I::LANES;
    let unused = bytemuck::Zeroable::zeroed();
    // For each quad of the row, the same quad of each row that a move leads to.
    let mut successors = [[&unused; MAX_BAGS]; LONGEST_ROW];
    let mut upcoming = if finished.is_uncached { rows } else { &[] }.iter().skip(1);
    let mut left: [Quad<I::Vector>; LONGEST_ROW] = bytemuck::Zeroable::zeroed();
    for (row, &outer) in tile.chunks_exact_mut(row_len).zip(rows) {
        if let Some(&upcoming) = upcoming.next() {
            for next in finished.successors(upcoming, row_len) {
                cpu.prefetch(next);
            }
        }
        let mut count = 0;
        for next in finished.successors(outer, row_len) {
            for (successors, quad) in successors.iter_mut().zip(next) {
                successors[count] = quad;
            }
            count += 1;
        }
        stones.of_row(cpu, outer.bags, &mut left[..row_len]);
        for ((quad, successors), &left) in row.iter_mut().zip(&successors).zip(&left) {
            *quad = storage.take_outer_bags(cpu, left, &successors[..count]);
        }
    }
}

/// A column at a time, so that its square stays in the first-level cache.
fn solve_columns<L: Lane, I: Instructions<L>, F: Form<L, I>>(
    cpu: I,
    tile: &mut Tile<F::Values>,
    squares: &mut Tile<F::Values>,
) {
    let square_len = I::LANES / 4;
    for column in (0..INNER_SETS / I::LANES).rev() {
        let square = column * square_len..(column + 1) * square_len;
        let column = &mut tile.as_flattened_mut()[column..];
        cpu.enable(
            #[inline(always)]
            || column_to_square::<L, I, F>(cpu, column, squares[square.clone()].as_flattened_mut()),
        );
        cpu.enable(
            #[inline(always)]
            || take_inner_bags::<L, I, F>(cpu, &mut squares[square.start..]),
        );
        cpu.enable(
            #[inline(always)]
            || square_to_column::<L, I, F>(cpu, squares[square].as_flattened(), column),
        );
    }
}

/// Solves the first of `squares`; the others are finished.
#[inline(always)]
fn take_inner_bags<L: Lane, I: Instructions<L>, F: Form<L, I>>(
    cpu: I,
    squares: &mut [Quad<F::Values>],
) {
    for index in (0..I::LANES / 4).rev() {
        let (quad, later) = squares[index..].split_first_mut().expect("a whole square is given");
        let mut best = F::resume_quad(cpu, place_blocks::<L, I, F>(cpu, quad));
        take_bags_between_quads::<L, I, F>(cpu, &mut best, later);
        // The four sets of a quad differ in two bags, whose moves never leave the registers.
        let [mut neither, mut first, mut second, both] = best;
        let both = F::finish(cpu, both);
        F::consider(cpu, &mut first, &both);
        F::consider(cpu, &mut second, &both);
        let (first, second) = (F::finish(cpu, first), F::finish(cpu, second));
        F::consider(cpu, &mut neither, &first);
        F::consider(cpu, &mut neither, &second);
        *quad = [F::finish(cpu, neither), first, second, both];
    }
}

/// Sees the moves from a quad to the `later` ones, which reach to the end of the tile.
///
/// Each bit of a quad's place is a bag, set if it is empty. The last place has every bit set, so
/// the number of later quads has a bit for each bag that is still full. Of eight quads, the one at
/// `010` has five later, `101`: bag 0 leads one place on, to `011`, and bag 2 four, to `110`.
#[inline(always)]
fn take_bags_between_quads<L: Lane, I: Instructions<L>, F: Form<L, I>>(
    cpu: I,
    best: &mut Quad<F::Best>,
    later: &[Quad<F::Values>],
) {
    let full_bags = later.len();
    for bag in (0..TILE_LEN.ilog2()).rev() {
        let places_on = 1 << bag;
        if full_bags & places_on != 0 {
            F::consider_quad(cpu, best, &later[places_on - 1]);
        }
    }
}
