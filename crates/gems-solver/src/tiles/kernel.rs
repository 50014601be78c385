//! Solves one tile. Lanes without a row hold anything, and are never read.

use state_encoding::Mask32;

use super::ring::Finished;
use super::stones::StonesLeft;
use super::transpose::transpose;
use super::{CONCEDED, LEFT, Pair, Quad, Shape};
use crate::Game;
use crate::vector::{Isa, Lane};

pub(super) fn solve_tile<L: Lane, I: Isa<L>>(
    isa: I,
    shape: Shape,
    stones: &StonesLeft<I::Vector>,
    finished: &Finished<'_, I::Vector>,
    rows: &[Mask32],
    tile: &mut [Quad<I::Vector>],
    cube: &mut [Quad<I::Vector>],
) {
    isa.enable(
        #[inline(always)]
        || {
            let mut successors: [&[Quad<I::Vector>]; Game::MAX_BAGS] = [&[]; _];
            for (row, &outer) in tile.chunks_exact_mut(shape.row_len()).zip(rows) {
                stones.fill(isa, outer, row);
                let count = successors
                    .iter_mut()
                    .zip(finished.successors(outer))
                    .map(|(slot, next)| *slot = next)
                    .count();
                take_outer_bags(isa, row, &successors[..count]);
            }
        },
    );
    let (tile, step) = (tile.as_flattened_mut(), shape.row_len() * 4);
    isa.enable(
        #[inline(always)]
        || {
            for (column, square) in cube.as_flattened_mut().chunks_exact_mut(I::LANES).enumerate() {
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
            for (column, square) in cube.as_flattened().chunks_exact(I::LANES).enumerate() {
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
fn take_inner_bags<L: Lane, I: Isa<L>>(isa: I, cube: &mut [Quad<I::Vector>]) {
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
