//! Holds every path equal to the plain solver, and each promise and limit to its edge.

mod closed_forms;
mod limits;
mod memory;
mod methods;
mod policies;
mod tolls;
mod walks;

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulp::Arch;
use rand::{RngExt, SeedableRng};

use crate::context::Thresholds;
use crate::{Cell, Kind, Maze, Solver};

pub(crate) fn trap(kind: usize) -> Cell {
    Cell::Trap(Kind::new(kind).unwrap())
}

pub(crate) fn mazes(
    side: RangeInclusive<usize>,
    kinds: RangeInclusive<usize>,
) -> impl Strategy<Value = Maze> {
    (1..=*side.end(), side, kinds, prop_oneof![Just(9), Just(Maze::MAX_WEIGHT)], prop_oneof![3 => Just(12), 1 => Just(60)]).prop_flat_map(|(rows, columns, kinds, heaviest, floor)| {
        let cell = prop_oneof![
            floor => Just(Cell::Floor),
            10 => Just(Cell::Wall),
            1 => Just(Cell::Exit),
            50 => (0..kinds.max(1)).prop_map(move |kind| if kinds == 0 { Cell::Floor } else { trap(kind) }),
        ];
        let weights = vec(prop_oneof![1 => Just(0), 3 => 0..=heaviest], 1 << kinds);
        (vec(cell, rows * columns), 0..rows * columns, 0..=6_usize, weights).prop_filter_map("no world", move |(mut cells, start, health, weights)| {
            cells[0] = Cell::Exit;
            cells[start.max(rows * columns - 1 - start)] = Cell::Start;
            Maze::new(columns, cells, health, weights).ok()
        })
    })
}

pub(crate) fn with_thresholds(thresholds: Thresholds) -> Solver<'static> {
    let mut solver = Solver::new();
    solver.thresholds = thresholds;
    solver
}

/// The search gets no time, every stage is shared between threads, and the vectors are those that every
/// processor has, since the memory needed depends on their width.
pub(crate) fn only_sweep() -> Thresholds {
    Thresholds {
        arch: || Arch::Scalar,
        search_share: 0,
        least_search: 0,
        last_resort: 0,
        shared_work: 0,
        ..Thresholds::default()
    }
}

/// The sweep on each instruction set, the search without tables and with them, and a search that is
/// cut short at each stage.
pub(crate) fn solvers() -> Vec<Solver<'static>> {
    let sweep = only_sweep();
    let search = Thresholds { search_share: u64::MAX, ..sweep };
    let methods = [
        sweep,
        Thresholds { arch: Arch::new, shared_work: u64::MAX, ..sweep },
        Thresholds { share_without_ceilings: u64::MAX, ..search },
        Thresholds { share_without_ceilings: 0, ..search },
        Thresholds {
            share_without_ceilings: 256,
            search_share: 256,
            quiet_work: 500,
            ..Thresholds::default()
        },
        #[cfg(target_arch = "x86_64")]
        Thresholds { arch: || pulp::x86::V3::try_new().map_or(Arch::Scalar, Arch::V3), ..sweep },
    ];
    methods.map(with_thresholds).into()
}

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }
}

/// The start in the first cell, an exit in the last, and every world equally likely.
pub(crate) fn corner_to_corner(
    rows: usize,
    columns: usize,
    kinds: usize,
    health: usize,
    cell: impl Fn(usize, usize) -> Cell,
) -> Maze {
    let mut cells: Vec<_> =
        (0..rows * columns).map(|index| cell(index / columns, index % columns)).collect();
    (cells[0], cells[rows * columns - 1]) = (Cell::Start, Cell::Exit);
    Maze::new(columns, cells, health, vec![1; 1 << kinds]).unwrap()
}

pub(crate) fn drawn(rows: &[&str], health: usize, weights: &[u64]) -> Maze {
    let cells = rows.concat().chars().filter_map(Cell::from_symbol).collect();
    Maze::new(rows[0].len(), cells, health, weights.to_vec()).unwrap()
}

/// Seven cells in ten are traps, at random.
pub(crate) fn minefield(side: usize, kinds: usize, health: usize) -> Maze {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let rolls: Vec<usize> = (0..side * side).map(|_| random.random_range(0..10 * kinds)).collect();
    corner_to_corner(side, side, kinds, health, |row, column| match rolls[row * side + column] {
        roll if roll < 7 * kinds => trap(roll % kinds),
        _ => Cell::Floor,
    })
}
