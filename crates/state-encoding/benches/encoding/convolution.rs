//! Subset convolution of 20 members modulo a prime, both ways and beside the textbook's ranked sums.

#[allow(dead_code)]
#[path = "../../examples/subset_convolution.rs"]
mod example;

use ac_library::ModInt998244353 as Residue;
use divan::Bencher;
use state_encoding::{PowerSet, Table};

const MEMBERS: usize = 20;
type Ranks = [Residue; MEMBERS + 1];

pub(crate) fn check() {
    let [left, right] = example::operands(13).unwrap();
    let modular = residues(left.subset_convolution_mod(&right, example::PRIME).unwrap());
    let [left, right] = [left, right].map(residues);
    assert_eq!(modular.values(), ranked_sums(left.values(), right.values()));
    assert_eq!(left.subset_convolution(&right), Ok(modular));
}

fn residues(numbers: example::Operand) -> Table<PowerSet<u64>, Residue> {
    numbers.map(|&number| Residue::new(number)).unwrap()
}

#[divan::bench(sample_count = 10)]
fn modular(bencher: Bencher) {
    let [left, right] = example::operands(MEMBERS).unwrap();
    bencher.bench(|| left.subset_convolution_mod(&right, example::PRIME));
}

#[divan::bench(sample_count = 10)]
fn generic(bencher: Bencher) {
    let [left, right] = example::operands(MEMBERS).unwrap().map(residues);
    bencher.bench(|| left.subset_convolution(&right));
}

#[divan::bench(sample_count = 2)]
fn textbook(bencher: Bencher) {
    let [left, right] = example::operands(MEMBERS).unwrap().map(residues);
    bencher.bench(|| ranked_sums(left.values(), right.values()));
}

fn over_pairs(table: &mut [Ranks], merge: impl Fn(Residue, Residue) -> Residue) {
    for member in 0..table.len().ilog2() {
        for block in table.chunks_exact_mut(2 << member) {
            let (without, with) = block.split_at_mut(1 << member);
            for (with, &without) in with.as_flattened_mut().iter_mut().zip(without.as_flattened()) {
                *with = merge(*with, without);
            }
        }
    }
}

fn ranked_sums(left: &[Residue], right: &[Residue]) -> Vec<Residue> {
    let [mut left, right] = [left, right].map(|values| {
        let mut table = vec![Ranks::default(); values.len()];
        for (set, &value) in values.iter().enumerate() {
            table[set][set.count_ones() as usize] = value;
        }
        over_pairs(&mut table, |with, without| with + without);
        table
    });
    for (ours, theirs) in left.iter_mut().zip(&right) {
        *ours =
            std::array::from_fn(|rank| (0..rank + 1).map(|at| ours[at] * theirs[rank - at]).sum());
    }
    over_pairs(&mut left, |with, without| with - without);
    left.iter().enumerate().map(|(set, ranks)| ranks[set.count_ones() as usize]).collect()
}
