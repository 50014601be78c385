//! The budget holds for the real heap: no table is left out of it.
//!
//! The allocator refuses whatever would pass the budget, so a table that was not paid for shows as
//! `OutOfMemory`, or as an abort. Its limit is global, so this file has one test.

use std::alloc::System;

use cap::Cap;
use maze_solver::{Cell, Kind, Maze, Probability, SolveError, Solver, plain};
use rand::{RngExt, SeedableRng};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// For the few small lists that have an entry for each kind or each health.
const UNCOUNTED: usize = 4 << 10;

fn minefield(side: usize, kinds: usize, health: usize) -> Maze {
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let cell = |_| match random.random_range(0..10) {
        0..7 => Cell::Trap(Kind::new(random.random_range(0..kinds)).unwrap()),
        _ => Cell::Floor,
    };
    let mut cells: Vec<_> = (0..side * side).map(cell).collect();
    (cells[0], cells[side * side - 1]) = (Cell::Start, Cell::Exit);
    let weights = (0..1 << kinds).map(|_| random.random_range(1..100)).collect();
    Maze::new(side, cells, health, weights).unwrap()
}

type Method = fn(&Maze, u64) -> Result<Probability, SolveError>;

const SOLVE: Method = |maze, budget| Solver::new().max_memory(budget).probability(maze);
const EXPLAIN: Method =
    |maze, budget| Ok(Solver::new().max_memory(budget).explain(maze)?.probability());

#[test]
fn nothing_large_is_allocated_outside_the_budget() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    pool.broadcast(|_| ());
    // The map's own tables are the largest in the first, and the memo or the sheets in the others.
    let [wide, deep, small] = [minefield(90, 3, 20), minefield(14, 10, 4), minefield(9, 4, 3)];
    let cases = [
        (&wide, SOLVE),
        (&wide, EXPLAIN),
        (&deep, SOLVE),
        (&deep, EXPLAIN),
        (&small, plain::probability),
    ];
    for (maze, method) in cases {
        let expected = pool.install(|| method(maze, u64::MAX));
        let mut refusals = 0;
        for budget in std::iter::successors(Some(4_usize << 10), |budget| Some(budget + budget / 5))
        {
            let result = pool.install(|| {
                HEAP.set_limit(HEAP.allocated() + budget + UNCOUNTED).unwrap();
                let result = method(maze, budget as u64);
                HEAP.set_limit(usize::MAX).unwrap();
                result
            });
            if matches!(result, Err(SolveError::OverBudget { .. })) {
                refusals += 1;
                continue;
            }
            assert_eq!(result, expected, "in {budget} bytes");
            if budget > 2 << 20 {
                break;
            }
        }
        assert!(refusals > 5);
    }
}
