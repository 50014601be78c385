//! The gems solver, with this run's threads, budget and progress, and its errors in our words.

use gems_solver::{Game, Lead, Progress, SolveError, Solver};

use crate::arguments::Resources;
use crate::fault::{Fault, allowed_size, needed_size};
use crate::progress::Meter;
use crate::threads;

pub(crate) fn leads(games: &[Game], resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let meter = Meter::new();
    let show = |progress: Progress| meter.show(progress.done() as f64, progress.total() as f64);
    let solver = Solver::new().max_memory(resources.max_memory.as_u64()).on_progress(&show);
    threads::start(solver.uses_threads(games), resources.threads)?;
    solver.leads(games).map_err(|error| fault(error, 1))
}

/// The fault of a solver that was given the cases from `first_case` on.
pub(super) fn fault(error: SolveError, first_case: usize) -> Fault {
    Fault::Message(match error {
        SolveError::OverBudget { game, needed, budget, .. } => format!(
            "case {} needs {} of memory, but --max-memory is {}",
            first_case + game,
            needed_size(needed),
            allowed_size(budget)
        ),
        SolveError::UnknownBag { .. } | SolveError::RepeatedBag { .. } => {
            format!("--after, in case {first_case}: {error}")
        }
        _ => error.to_string(),
    })
}
