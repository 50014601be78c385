//! The gems solver, with this run's threads, budget and progress, and its errors in our words.

use std::cmp::Reverse;

use gems_solver::{Game, Lead, Progress, SolveError, Solver, plain};
use input_parser::GameList;

use super::start_threads;
use crate::arguments::Resources;
use crate::fault::{Fault, allowed_size, needed_size};
use crate::progress::Meter;

/// The games are unpacked so many at a time, which is at most a few MiB more than their text.
const BATCH: usize = 1 << 14;
/// A game with fewer bags takes microseconds, so a refusal is not kept waiting by solving it first.
const SLOW_BAGS: usize = 10;

/// Each batch of `games`, with the index of its first.
fn batches(games: &GameList) -> impl Iterator<Item = (usize, Vec<Game>)> {
    let mut rest = games.iter();
    (0..games.len()).step_by(BATCH).map(move |first| (first, rest.by_ref().take(BATCH).collect()))
}

pub(crate) fn leads(games: &GameList, resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let solver = Solver::new().max_memory(resources.max_memory.as_u64());
    // The solver checks a whole batch before it starts on it, but it cannot see the later ones.
    for (index, game) in games.with_at_least(SLOW_BAGS).filter(|&(index, _)| index >= BATCH) {
        solver.check_budget(&[game]).map_err(|error| fault(error, index + 1))?;
    }

    let (meter, mut leads) = (Meter::new(), Vec::with_capacity(games.len()));
    for (first, batch) in batches(games) {
        if first == 0 {
            start_threads(games.len() > BATCH || solver.uses_threads(&batch), resources.threads)?;
        }
        let show = |progress: Progress| {
            let share = progress.done() as f64 / progress.total() as f64;
            meter.show(first as f64 + share * batch.len() as f64, games.len() as f64)
        };
        let solved = solver.on_progress(&show).leads(&batch);
        leads.extend(solved.map_err(|error| fault(error, first + 1))?);
    }
    Ok(leads)
}

pub(crate) fn plain_leads(games: &GameList, resources: &Resources) -> Result<Vec<Lead>, Fault> {
    let lead = |(index, game): (usize, Game)| {
        plain::lead(&game, resources.max_memory.as_u64()).map_err(|error| fault(error, index + 1))
    };
    // The largest goes first, so that it is refused at once if it is over the budget.
    let largest = games.iter().enumerate().min_by_key(|(_, game)| Reverse(game.bags().len()));
    let Some((first, game)) = largest else { return Ok(Vec::new()) };
    let (known, meter) = (lead((first, game))?, Meter::new());
    let leads = games.iter().enumerate().map(|(index, game)| {
        let _ = meter.show(index as f64, games.len() as f64);
        if index == first { Ok(known) } else { lead((index, game)) }
    });
    leads.collect()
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
