//! The maze solver, with this run's threads, budget and progress, and its errors in our words.

use std::ops::Div;

use maze_solver::{Maze, Probability, Progress, SolveError, Solver, plain};

use super::start_threads;
use crate::arguments::Resources;
use crate::diagnostic;
use crate::fault::{Fault, allowed_size, needed_size};
use crate::progress::Meter;

pub(crate) fn probability(maze: &Maze, resources: &Resources) -> Result<Probability, Fault> {
    with_solver(maze, resources, |solver| solver.probability(maze))
}

pub(crate) fn plain_probability(maze: &Maze, resources: &Resources) -> Result<Probability, Fault> {
    plain::probability(maze, resources.max_memory.as_u64()).map_err(fault)
}

pub(crate) fn with_solver<T>(
    maze: &Maze,
    resources: &Resources,
    solve: impl FnOnce(Solver<'_>) -> Result<T, SolveError>,
) -> Result<T, Fault> {
    let meter = Meter::new();
    let show = |progress: Progress| meter.show(progress.done() as f64, progress.total() as f64);
    let budget = resources.max_memory.as_u64();
    let warn = |needed| {
        meter.clear();
        diagnostic::warn(&format!(
            "the sure method needs up to {} of memory, but --max-memory is {}; trying a search, \
             which may take long and then give up",
            needed_size(needed),
            allowed_size(budget)
        ));
    };
    let solver = Solver::new().max_memory(budget).on_progress(&show).on_shortage(&warn);
    start_threads(solver.uses_threads(maze), resources.threads)?;
    solve(solver).map_err(fault)
}

pub(crate) fn fault(error: SolveError) -> Fault {
    Fault::Message(match error {
        SolveError::OverBudget { budget, needed: Some(needed), proved, .. } => {
            let (needed, budget) = (needed_size(needed), allowed_size(budget));
            match proved {
                Some((least, most)) => format!(
                    "the search gave up, having proved that the answer is from {} to {}; the sure \
                     method needs up to {needed} of memory, but --max-memory is {budget}",
                    rounded(least, u128::div),
                    rounded(most, u128::div_ceil)
                ),
                None => {
                    format!("the maze needs up to {needed} of memory, but --max-memory is {budget}")
                }
            }
        }
        _ => error.to_string(),
    })
}

/// A bound to three decimals, rounded away from the answer so that it still holds.
fn rounded(bound: Probability, divide: fn(u128, u128) -> u128) -> Probability {
    let thousandths = divide(1000 * u128::from(bound.numerator()), bound.denominator().into());
    Probability::new(thousandths as u64, 1000).unwrap_or(bound)
}
