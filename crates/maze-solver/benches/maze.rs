//! The solver beside the plain table, which also checks its answer.

use divan::Bencher;
use maze_solver::{Cell, Kind, Maze, Solver};
use rand::{RngExt, SeedableRng};

fn main() {
    divan::main();
}

/// The side of the map, the kinds and the health.
type Workload = (usize, usize, usize);

const COMPARED: [Workload; 4] = [(30, 5, 5), (30, 8, 5), (30, 10, 5), (300, 5, 20)];
const GROWTH: [Workload; 7] = [
    (30, 12, 5),
    (30, 14, 5),
    (30, 16, 5),
    (30, 12, 10),
    (100, 10, 10),
    (1000, 5, 100),
    (2000, 5, 1000),
];

/// A tenth walls and six tenths traps, from one corner to the other.
fn minefield(&(side, kinds, health): &Workload) -> Maze {
    let mut random = chacha20::ChaCha8Rng::seed_from_u64(kinds as u64);
    let cell = |_| match random.random_range(0..10) {
        0 => Cell::Wall,
        1..7 => Cell::Trap(Kind::new(random.random_range(0..kinds)).unwrap()),
        _ => Cell::Floor,
    };
    let mut cells: Vec<_> = (0..side * side).map(cell).collect();
    (cells[side + 1], cells[side * side - side - 2]) = (Cell::Start, Cell::Exit);
    Maze::new(
        side,
        cells,
        health,
        (0..1 << kinds).map(|_| random.random_range(0..=100_000)).collect(),
    )
    .unwrap()
}

#[divan::bench(args = COMPARED, sample_count = 1)]
fn plain(bencher: Bencher, workload: &Workload) {
    let maze = minefield(workload);
    let chance = Solver::new().probability(&maze);
    bencher.bench(|| assert_eq!(maze_solver::plain::probability(&maze, u64::MAX), chance));
}

#[divan::bench(args = COMPARED, sample_count = 15)]
fn solve(bencher: Bencher, workload: &Workload) {
    let maze = minefield(workload);
    bencher.bench(|| Solver::new().probability(&maze).unwrap());
}

#[divan::bench(args = COMPARED, sample_count = 5)]
fn explain(bencher: Bencher, workload: &Workload) {
    let maze = minefield(workload);
    bencher.bench(|| Solver::new().explain(&maze).unwrap());
}

#[divan::bench(args = GROWTH, sample_count = 1)]
fn growth(bencher: Bencher, workload: &Workload) {
    let maze = minefield(workload);
    bencher.bench(|| Solver::new().probability(&maze).unwrap());
}
