//! The solver beside a plain scalar table of the same maze, which also checks its answer.

use divan::Bencher;
use maze_solver::{Cell, Kind, Maze, Probability, Solver};
use rand::{RngExt, SeedableRng};
use state_encoding::{Below, KnowledgeSpace, PowerSet, Product, StateSpace, Table};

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
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(kinds as u64);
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

#[divan::bench(args = COMPARED, sample_count = 3)]
fn plain(bencher: Bencher, workload: &Workload) {
    let maze = minefield(workload);
    let chance = Solver::new().probability(&maze).ok();
    bencher.bench(|| assert_eq!(plain_probability(&maze), chance));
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

/// Fills every (knowledge, health, cell), with the cells that are safe merged into regions.
fn plain_probability(maze: &Maze) -> Option<Probability> {
    let (cells, columns) = (maze.cells(), maze.columns());
    let masses =
        Table::from_values(PowerSet::<u32>::new(maze.kinds()).ok()?, maze.weights().to_vec())
            .ok()?
            .knowledge_weights()
            .ok()?;
    let beliefs = KnowledgeSpace::<u32>::new(maze.kinds()).ok()?;
    let mut standing = Table::new(
        Product::new((beliefs, Below::new(maze.health() + 1), Below::new(cells.len()))).ok()?,
        0_u32,
    )
    .ok()?;
    let around = |cell: usize| {
        let sides = [
            (!cell.is_multiple_of(columns)).then(|| cell - 1),
            Some(cell + 1).filter(|next| !next.is_multiple_of(columns)),
        ];
        let all =
            sides.into_iter().chain([cell.checked_sub(columns), Some(cell + columns)]).flatten();
        all.filter(|&next| cells.get(next).is_some_and(|&cell| cell != Cell::Wall)).collect()
    };
    let links: Vec<Vec<usize>> = (0..cells.len()).map(around).collect();

    for known in beliefs.states() {
        let danger = |&cell| {
            if let Cell::Trap(kind) = cell {
                Some(kind.index()).filter(|&kind| known.get(kind) != Some(false))
            } else {
                None
            }
        };
        let dangers: Vec<_> = cells.iter().map(danger).collect();
        // A region goes by its first cell, and an unsafe trap by its own.
        let mut place = vec![usize::MAX; cells.len()];
        for first in 0..cells.len() {
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if place[cell] == usize::MAX && (cell == first || dangers[cell].is_none()) {
                    place[cell] = first;
                    waiting.extend(
                        links[cell]
                            .iter()
                            .filter(|_| dangers[first].is_none() && cells[first] != Cell::Wall),
                    );
                }
            }
        }
        let traps: Vec<_> =
            (0..cells.len()).filter_map(|cell| Some((cell, dangers[cell]?))).collect();
        let outcomes: Vec<_> = (0..maze.kinds())
            .map(|kind| [false, true].map(|harmful| known.with(kind, Some(harmful))))
            .collect();
        for health in 1..=maze.health() {
            let mut entering = vec![0; cells.len()];
            (0..cells.len())
                .filter(|&cell| cells[cell] == Cell::Exit)
                .for_each(|exit| entering[place[exit]] = masses[known] as u32);
            for &(trap, kind) in &traps {
                let [harmless, harmful] = outcomes[kind];
                let value = standing[(harmful, health - 1, trap)]
                    + if harmful == known { 0 } else { standing[(harmless, health, trap)] };
                entering[trap] = value;
                links[trap]
                    .iter()
                    .filter(|&&next| dangers[next].is_none())
                    .for_each(|&next| entering[place[next]] = entering[place[next]].max(value));
            }
            for cell in
                (0..cells.len()).filter(|&cell| matches!(cells[cell], Cell::Trap(_) | Cell::Start))
            {
                standing[(known, health, cell)] =
                    links[cell].iter().map(|&next| entering[place[next]]).max().unwrap_or(0);
            }
        }
    }
    let (ignorant, start) = (beliefs.states().next_back()?, maze.start());
    Probability::new(
        standing[(ignorant, maze.health(), start.row() * columns + start.column())].into(),
        masses[ignorant],
    )
}
