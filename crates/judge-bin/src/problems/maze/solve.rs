//! The maze solver, with this run's threads, budget and progress, and its errors in our words.

use maze_solver::{Maze, Probability, Progress, SolveError, Solver};

use crate::arguments::Resources;
use crate::fault::{Fault, allowed_size};
use crate::progress::Meter;
use crate::threads;

pub(crate) fn probability(maze: &Maze, resources: &Resources) -> Result<Probability, Fault> {
    with_solver(maze, resources, |solver| solver.probability(maze))
}

pub(super) fn with_solver<T>(
    maze: &Maze,
    resources: &Resources,
    solve: impl FnOnce(Solver<'_>) -> Result<T, SolveError>,
) -> Result<T, Fault> {
    let meter = Meter::new();
    let show = |progress: Progress| meter.show(progress.done() as f64, progress.total() as f64);
    let solver = Solver::new().max_memory(resources.max_memory.as_u64()).on_progress(&show);
    threads::start(solver.uses_threads(maze), resources.threads)?;
    solve(solver).map_err(fault)
}

pub(super) fn fault(error: SolveError) -> Fault {
    Fault::Message(match error {
        SolveError::OverBudget { budget, .. } => {
            format!(
                "the maze needs more memory than --max-memory, which is {}",
                allowed_size(budget)
            )
        }
        _ => error.to_string(),
    })
}
