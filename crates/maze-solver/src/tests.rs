//! Holds every path equal to the reference, and walks the policy by the rules.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use pulp::Arch;
use state_encoding::Knowledge;

use crate::appraiser::Method;
use crate::plain::{self, Values};
use crate::{
    Cell, Direction, Kind, Maze, MazeError, Point, Policy, Probability, SolveError, Solver,
};

fn trap(kind: usize) -> Cell {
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

fn with_method(method: Method) -> Solver<'static> {
    let mut solver = Solver::new();
    solver.method = method;
    solver
}

/// The sweep on each instruction set, the search without tables and with them, and a search that is
/// cut short at each stage.
fn solvers() -> Vec<Solver<'static>> {
    let sweep = Method { search_share: 0, least_search: 0, shared_work: 0, ..Method::default() };
    let search = Method { search_share: u64::MAX, ..sweep };
    let methods = [
        sweep,
        Method { arch: || Arch::Scalar, shared_work: u64::MAX, ..sweep },
        Method { blind_share: u64::MAX, ..search },
        Method { blind_share: 0, ..search },
        Method { blind_share: 256, search_share: 256, ..Method::default() },
        #[cfg(target_arch = "x86_64")]
        Method { arch: || pulp::x86::V3::try_new().map_or(Arch::Scalar, Arch::V3), ..sweep },
    ];
    methods.map(with_method).into()
}

/// Follows the policy in one world by the rules alone.
fn survives(maze: &Maze, policy: &Policy<'_>, world: usize) -> bool {
    let (mut at, mut health, mut stepped_on) = (maze.start(), maze.health(), Vec::new());
    let mut next = policy.steps().first();
    while let Some(step) = next {
        assert_eq!((step.from(), step.health()), (at, health));
        for (taken, direction) in (1..).zip(step.path()) {
            at = at.step(direction);
            let ends = match maze.cell(at) {
                Cell::Wall => panic!("walked into a wall"),
                Cell::Trap(kind) => {
                    health = health.checked_sub(world >> kind.index() & 1).unwrap();
                    !stepped_on.contains(&kind)
                }
                cell => cell == Cell::Exit,
            };
            assert_eq!(ends, taken == step.path().len());
            assert!(ends || health > 0);
        }
        assert_eq!(at, step.to());
        let Some(probe) = step.probe() else { return maze.cell(at) == Cell::Exit };
        assert_eq!(maze.cell(at), Cell::Trap(probe.kind()));
        stepped_on.push(probe.kind());
        let outcome = if world >> probe.kind().index() & 1 == 1 {
            probe.if_harmful()
        } else {
            probe.if_harmless()
        };
        assert_eq!(health == 0, outcome == crate::Outcome::Fatal);
        next = outcome.next().map(|step| &policy.steps()[step.index()]);
    }
    false
}

/// Checks a step and those after it against the reference, and against the rule for ties, which
/// is applied to the first walk to every (cell, damage).
fn check_step(
    maze: &Maze,
    policy: &Policy<'_>,
    index: usize,
    known: Knowledge<u32>,
    reference: &Values<'_>,
) {
    let step = &policy.steps()[index];
    let (value, mass) =
        (reference.stand(known, step.health(), step.from()), reference.possible[known]);
    assert_eq!(Some(step.chance()), Probability::new(value, mass));

    let mut walks = BTreeMap::from([((step.from(), 0), Vec::<Direction>::new())]);
    let (mut queue, mut best) = (std::collections::VecDeque::from([(step.from(), 0)]), Vec::new());
    while let Some((from, damage)) = queue.pop_front() {
        for direction in Direction::ALL {
            let (to, path) =
                (from.step(direction), [&walks[&(from, damage)][..], &[direction]].concat());
            let harmful = if let Cell::Trap(kind) = maze.cell(to) {
                known.get(kind.index())
            } else {
                Some(false)
            };
            let key = (to, damage + usize::from(harmful == Some(true)));
            if harmful.is_none() || maze.cell(to) == Cell::Exit {
                if reference.enter(known, step.health() - damage, to) == value {
                    best.push((harmful.is_none(), path.len(), to, damage, path));
                }
            } else if maze.cell(to) != Cell::Wall
                && key.1 < step.health()
                && !walks.contains_key(&key)
            {
                walks.insert(key, path);
                queue.push_back(key);
            }
        }
    }
    let (.., damage, path) = best.into_iter().min().unwrap();
    assert_eq!((step.damage(), step.path().collect::<Vec<_>>()), (damage, path));

    let Some(probe) = step.probe() else { return };
    for (harmful, outcome) in [(false, probe.if_harmless()), (true, probe.if_harmful())] {
        let known = known.with(probe.kind().index(), Some(harmful));
        assert!(
            !harmful || Some(probe.risk()) == Probability::new(reference.possible[known], mass)
        );
        if let Some(next) = outcome.next() {
            check_step(maze, policy, next.index(), known, reference);
        }
    }
}

pub(crate) fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn every_method_agrees_with_the_reference(maze in mazes(2..=6, 0..=4)) {
        let expected = plain::probability(&maze, u64::MAX).unwrap();
        let policy = Solver::new().explain(&maze).unwrap();
        prop_assert_eq!(policy.probability(), expected);
        if expected > Probability::ZERO {
            check_step(&maze, &policy, 0, Knowledge::ignorant(maze.kinds()).unwrap(), &Values::new(&maze).unwrap());
        }
        for solver in solvers() {
            prop_assert_eq!(solver.probability(&maze).unwrap(), expected);
            prop_assert_eq!(&solver.explain(&maze).unwrap(), &policy);
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_policy_survives_in_exactly_the_stated_worlds(maze in mazes(5..=12, 4..=7)) {
        let policy = Solver::new().explain(&maze).unwrap();
        let worlds = maze.weights().iter().enumerate().filter(|&(world, &weight)| weight > 0 && survives(&maze, &policy, world));
        let survived = Probability::new(worlds.map(|(_, weight)| weight).sum(), maze.weights().iter().sum());
        prop_assert_eq!(survived, Some(policy.probability()));
        for solver in solvers() {
            prop_assert_eq!(solver.probability(&maze).unwrap(), policy.probability());
        }
    }

    #[test]
    fn a_tight_budget_gives_the_answer_or_an_error(maze in mazes(4..=8, 2..=5), budget in 0..30_000_u64) {
        let (expected, tight) = (Solver::new().probability(&maze), Solver::new().max_memory(budget));
        for result in [tight.probability(&maze), tight.explain(&maze).map(|policy| policy.probability())] {
            prop_assert!(result == expected || result == Err(SolveError::OverBudget { budget }), "{:?}", result);
        }
    }
}

/// The start in the first cell, an exit in the last, and every world equally likely.
fn corner_to_corner(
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

/// The chance that at most `most` of `kinds` fair coins come up harmful.
fn at_most(most: u32, kinds: u32) -> Result<Probability, SolveError> {
    Ok(Probability::share(
        (0..1_u32 << kinds).filter(|world| world.count_ones() <= most).count() as u64,
        1 << kinds,
    ))
}

#[test]
fn a_long_corridor_has_its_closed_form() {
    // Each of 12 kinds stands 150 times, so 1000 health survives six of them.
    let maze = corner_to_corner(1, 1802, 12, 1000, |_, column| trap(column % 12));
    assert_eq!(Solver::new().probability(&maze), at_most(6, 12));
    assert_eq!(Solver::new().explain(&maze).map(|policy| policy.probability()), at_most(6, 12));
}

#[test]
fn the_largest_map_full_of_traps_has_its_closed_form() {
    // Every walk crosses each diagonal, and so meets each kind 1332 times or more.
    let maze = corner_to_corner(2000, 2000, 3, 1000, |row, column| trap((row + column) % 3));
    assert_eq!(Solver::new().probability(&maze), at_most(0, 3));
}

#[test]
fn walls_of_traps_have_their_closed_form() {
    let maze =
        corner_to_corner(
            25,
            2000,
            12,
            6,
            |row, _| if row % 2 == 1 { trap(row / 2) } else { Cell::Floor },
        );
    assert_eq!(Solver::new().max_memory(8 << 20).probability(&maze), at_most(5, 12));
}

#[test]
fn sixteen_kinds_have_their_closed_form() {
    let maze = corner_to_corner(1, 18, 16, 5, |_, column| trap(column % 16));
    assert_eq!(Solver::new().probability(&maze), at_most(4, 16));
}

#[test]
fn kinds_that_are_not_on_the_map_cost_nothing() {
    let maze = corner_to_corner(20, 20, 16, 30, |_, _| trap(15));
    assert_eq!(Solver::new().max_memory(1 << 20).probability(&maze), at_most(0, 1));
}

#[test]
fn the_callback_can_cancel_every_method() {
    let maze = corner_to_corner(12, 12, 10, 4, |row, column| trap((row * row + 3 * column) % 10));
    for solver in solvers() {
        assert_eq!(
            solver.on_progress(&|_| ControlFlow::Break(())).probability(&maze),
            Err(SolveError::Cancelled)
        );
    }
}

#[test]
fn bad_mazes_are_errors() {
    let new = |columns, map: &str, health, weights: &[u64]| {
        Maze::new(
            columns,
            map.chars().filter_map(Cell::from_symbol).collect(),
            health,
            weights.to_vec(),
        )
        .unwrap_err()
    };
    assert_eq!(new(0, "$", 1, &[1]), MazeError::BadShape);
    assert_eq!(new(2, "$..", 1, &[1]), MazeError::BadShape);
    assert_eq!(new(1, "$", 1001, &[1]), MazeError::TooMuchHealth { health: 1001 });
    assert_eq!(new(1, "$", 1, &[]), MazeError::BadWeightCount { weights: 0 });
    assert_eq!(new(1, "$", 1, &[u64::MAX]), MazeError::WeightTooLarge { weight: u64::MAX });
    assert_eq!(new(1, "$", 1, &[0, 0]), MazeError::AllWeightsZero);
    assert_eq!(new(1, ".", 1, &[1]), MazeError::NoStart);
    assert_eq!(new(1, "$$", 1, &[1]), MazeError::SecondStart { at: Point::new(1, 0) });
    assert_eq!(
        new(2, "$B", 1, &[1, 1]),
        MazeError::UnknownKind { at: Point::new(0, 1), kind: Kind::new(1).unwrap() }
    );
}
