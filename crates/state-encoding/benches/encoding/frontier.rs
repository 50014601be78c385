//! Hamiltonian cycles of a 12 × 12 grid, with the same steps over a table and over hash maps.

#[allow(dead_code)]
#[path = "../../examples/hamiltonian_cycles.rs"]
mod example;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

use rustc_hash::FxBuildHasher;
use state_encoding::Brackets;

pub(crate) fn check() {
    assert_eq!(example::cycles(8), Ok(cycles::<FxBuildHasher>(8)));
}

#[divan::bench(sample_count = 5)]
fn ours() -> u64 {
    example::cycles(black_box(12)).unwrap()
}

#[divan::bench(sample_count = 5)]
fn hash_map() -> u64 {
    cycles::<RandomState>(black_box(12))
}

#[divan::bench(sample_count = 5)]
fn hash_map_with_a_fast_hash() -> u64 {
    cycles::<FxBuildHasher>(black_box(12))
}

fn cycles<Hash: BuildHasher + Default>(side: usize) -> u64 {
    let [mut ways, mut next] = <[HashMap<Brackets, u64, Hash>; 2]>::default();
    ways.insert(Brackets::BLANK, 1);
    for column in (0..side).cycle().take(side * side - 1) {
        for (frontier, count) in ways.drain() {
            for after in
                example::pass_cell(frontier, column, column == side - 1).into_iter().flatten()
            {
                let total = next.entry(after).or_default();
                *total = total.wrapping_add(count);
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    ways[&example::before_last_cell(side)]
}
