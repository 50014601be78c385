//! Solves one tile. Lanes without a row hold anything, and are never read.

use state_encoding::Mask32;

use super::ring::Finished;
use super::stones::StonesLeft;
use super::transpose::transpose;
use super::{CONCEDED, INNER_SETS, LEFT, Pair, Quad, TILE_LEN, Tile};
use crate::Game;
use crate::vector::{Isa, Lane};

pub(super) fn solve_tile<L: Lane, I: Isa<L>>(
    isa: I,
    stones: &StonesLeft<I::Vector>,
    finished: &Finished<'_, I::Vector>,
    rows: &[Mask32],
    tile: &mut Tile<I::Vector>,
    cube: &mut Tile<I::Vector>,
) {
    // Each phase is a function of its own, so that each has all the registers.
    isa.enable(
        #[inline(always)]
        || {
            for (row, &outer) in tile.chunks_exact_mut(TILE_LEN / I::LANES).zip(rows) {
                stones.fill(isa, outer, row);
            }
        },
    );
    isa.enable(
        #[inline(always)]
        || {
            let mut successors: [&[Quad<I::Vector>]; Game::MAX_BAGS] = [&[]; _];
            for (row, &outer) in tile.chunks_exact_mut(TILE_LEN / I::LANES).zip(rows) {
                let mut count = 0;
                for next in finished.successors(outer) {
                    successors[count] = next;
                    count += 1;
                }
                take_outer_bags(isa, row, &successors[..count]);
            }
        },
    );
    isa.enable(
        #[inline(always)]
        || {
            let (tile, step) = (tile.as_flattened(), INNER_SETS / I::LANES);
            for (column, square) in
                (0..step).zip(cube.as_flattened_mut().chunks_exact_mut(I::LANES))
            {
                transpose(isa, LEFT, (&tile[column..], step), (square, 1));
                transpose(isa, CONCEDED, (&tile[column..], step), (square, 1));
            }
        },
    );
    isa.enable(
        #[inline(always)]
        || take_inner_bags(isa, cube),
    );
    isa.enable(
        #[inline(always)]
        || {
            let (tile, step) = (tile.as_flattened_mut(), INNER_SETS / I::LANES);
            for (column, square) in (0..step).zip(cube.as_flattened().chunks_exact(I::LANES)) {
                transpose(isa, CONCEDED, (square, 1), (&mut tile[column..], step));
            }
        },
    );
}

/// Lowers what `from` concedes, if the move to `next` is better.
#[inline(always)]
fn consider<L: Lane, I: Isa<L>>(isa: I, from: &mut Pair<I::Vector>, next: &Pair<I::Vector>) {
    let conceded = isa.complement_where_equal(next[CONCEDED], from[LEFT], next[LEFT]);
    from[CONCEDED] = isa.min(from[CONCEDED], conceded);
}

#[inline(always)]
fn consider_quad<L: Lane, I: Isa<L>>(isa: I, from: &mut Quad<I::Vector>, next: &Quad<I::Vector>) {
    for (from, next) in from.iter_mut().zip(next) {
        consider(isa, from, next);
    }
}

#[inline(always)]
fn take_outer_bags<L: Lane, I: Isa<L>>(
    isa: I,
    row: &mut [Quad<I::Vector>],
    successors: &[&[Quad<I::Vector>]],
) {
    for (index, stored) in row.iter_mut().enumerate() {
        let mut quad = *stored;
        for pair in &mut quad {
            // No move concedes more than all that is left.
            pair[CONCEDED] = pair[LEFT];
        }
        for next in successors {
            consider_quad(isa, &mut quad, &next[index]);
        }
        store_conceded(stored, &quad);
    }
}

/// Entry `i` of the flattened `cube` is the set of inner bags whose bits are `i`.
#[inline(always)]
fn take_inner_bags<L: Lane, I: Isa<L>>(isa: I, cube: &mut Tile<I::Vector>) {
    let last = cube.len() - 1;
    for index in (0..cube.len()).rev() {
        let mut quad = cube[index];
        for bag in Mask32::from_bits((last - index) as u32) {
            consider_quad(isa, &mut quad, &cube[index | 1 << bag]);
        }
        let [neither, first, second, both] = &mut quad;
        consider(isa, first, both);
        consider(isa, second, both);
        consider(isa, neither, first);
        consider(isa, neither, second);
        store_conceded(&mut cube[index], &quad);
    }
}

#[inline(always)]
fn store_conceded<V: Copy>(stored: &mut Quad<V>, quad: &Quad<V>) {
    for (stored, pair) in stored.iter_mut().zip(quad) {
        stored[CONCEDED] = pair[CONCEDED];
    }
}
