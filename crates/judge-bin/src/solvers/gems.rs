//! The gems solver, with this run's threads, budget and progress, and its errors in our words.

use gems_solver::{Game, Lead, Progress, SolveError, Solver, plain};

use super::start_threads;
use crate::arguments::Resources;
use crate::fault::{Fault, allowed_size, needed_size};
use crate::progress::Meter;

pub(crate) fn leads(games: &[Game], resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let meter = Meter::new();
    let show = |progress: Progress| meter.show(progress.done() as f64, progress.total() as f64);
    let solver = Solver::new().max_memory(resources.max_memory.as_u64()).on_progress(&show);
    start_threads(solver.uses_threads(games), resources.threads)?;
    solver.leads(games).map_err(|error| fault(error, 1))
}

pub(crate) fn plain_leads(games: &[Game], resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let (meter, mut leads) = (Meter::new(), vec![None; games.len()]);
    // The largest go first, so that one that is over the budget is refused at once.
    let mut cases: Vec<_> = (0..games.len()).collect();
    cases.sort_by_key(|&case| std::cmp::Reverse(games[case].bags().len()));
    for (done, case) in cases.into_iter().enumerate() {
        let _ = meter.show(done as f64, games.len() as f64);
        let lead = plain::lead(&games[case], resources.max_memory.as_u64());
        leads[case] = Some(lead.map_err(|error| fault(error, case + 1))?);
    }
    Ok(leads.into_iter().flatten().collect())
}

/// The fault of a solver that was given the cases from `first_case` on.
pub(crate) fn fault(error: SolveError, first_case: usize) -> Fault {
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
