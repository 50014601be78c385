//! Every method gives the plain solver's answer, and the same policy.

use std::ops::ControlFlow;

use super::{corner_to_corner, for_mazes, solvers, trap};
use crate::{Cell, Maze, Policy, Probability, SolveError, Solver, plain};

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

#[test]
fn every_method_agrees_with_the_plain_solver() {
    for_mazes(600, 2..=6, 0..=4, &|maze, _| {
        let expected = plain::probability(maze, u64::MAX).unwrap();
        let policy = Solver::new().explain(maze).unwrap();
        assert_eq!(policy.probability(), expected);
        for solver in solvers() {
            assert_eq!(solver.probability(maze).unwrap(), expected);
            assert_eq!(&solver.explain(maze).unwrap(), &policy);
        }
    });
}

#[test]
fn the_policy_survives_in_exactly_the_stated_worlds() {
    for_mazes(150, 5..=12, 4..=7, &|maze, _| {
        let policy = Solver::new().explain(maze).unwrap();
        let worlds = maze
            .weights()
            .iter()
            .enumerate()
            .filter(|&(world, &weight)| weight > 0 && survives(maze, &policy, world));
        let survived =
            Probability::new(worlds.map(|(_, weight)| weight).sum(), maze.weights().iter().sum());
        assert_eq!(survived, Some(policy.probability()));
        for solver in solvers() {
            assert_eq!(solver.probability(maze).unwrap(), policy.probability());
        }
    });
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
