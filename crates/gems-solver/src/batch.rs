//! Shares many games among threads, within one memory budget.
//!
//! Games that are large enough to be shared themselves run one at a time. The others go to as many
//! workers as the budget can hold at the size of the largest, so no worker ever waits for memory.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::method::Method;
use crate::progress::{Meter, work};
use crate::rest::Solution;
use crate::workspace::Workspace;
use crate::{Game, Lead, Position, SolveError, small};

/// How much a worker takes from the queue at once.
const HELPING: u64 = 1 << 20;

/// A game's running time, in the time of one set of a tiled game.
pub(crate) fn cost(method: &Method, game: &Game) -> u64 {
    let bags = game.bags().len();
    if bags < method.tiled_bags { 2 * work(bags) + 256 } else { work(bags) + 65_536 }
}

pub(crate) fn is_shared(method: &Method, game: &Game) -> bool {
    game.bags().len() >= method.shared_bags
}

/// `workers` is the most that may run at once.
pub(crate) fn solve(
    method: &Method,
    games: &[Game],
    workers: usize,
    meter: &Meter<'_>,
) -> Result<Vec<Lead>, SolveError> {
    let mut leads = vec![Lead::default(); games.len()];
    let queue = Mutex::new((games, &mut leads[..]));
    let next_helping = || {
        let (games, leads) = &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
        let mut taken = 0;
        let last = games.iter().position(|game| {
            taken += cost(method, game);
            taken >= HELPING
        });
        let count = last.map_or(games.len(), |last| last + 1);
        games.split_off(..count).zip(leads.split_off_mut(..count)).filter(|_| count > 0)
    };
    let worker = |_| {
        let mut workspace = Workspace::default();
        while let Some((games, leads)) = next_helping() {
            solve_helping(method, games, leads, &mut workspace, meter)?;
        }
        Ok(())
    };
    if workers > 1 {
        (0..workers).into_par_iter().try_for_each(worker)?
    } else {
        worker(0)?
    }

    let mut workspace = Workspace::default();
    for (game, lead) in games.iter().zip(&mut leads).filter(|(game, _)| is_shared(method, game)) {
        *lead = best(game, &method.solve(&Position::start(game), &mut workspace, meter)?);
    }
    Ok(leads)
}

/// Solves all but the shared games.
fn solve_helping(
    method: &Method,
    games: &[Game],
    leads: &mut [Lead],
    workspace: &mut Workspace,
    meter: &Meter<'_>,
) -> Result<(), SolveError> {
    let bags = |index: usize| games[index].bags().len();
    let mut order: Vec<_> =
        (0..games.len()).filter(|&index| !is_shared(method, &games[index])).collect();
    order.sort_unstable_by_key(|&index| bags(index));
    let mut positions = Vec::new();
    for group in
        order.chunk_by(|&a, &b| bags(a) == bags(b)).flat_map(|alike| alike.chunks(small::LANES))
    {
        positions.clear();
        positions.extend(group.iter().map(|&index| Position::start(&games[index])));
        if bags(group[0]) < method.tiled_bags {
            workspace.release();
            for (&index, solution) in group.iter().zip(small::solve(&positions, bags(group[0]))?) {
                leads[index] = best(&games[index], &solution);
            }
        } else {
            for (&index, position) in group.iter().zip(&positions) {
                leads[index] = best(&games[index], &method.solve(position, workspace, meter)?);
            }
        }
    }
    meter.advance(order.iter().map(|&index| work(bags(index))).sum())
}

fn best(game: &Game, solution: &Solution) -> Lead {
    Lead(solution.gains(game.bags().len()).max().unwrap_or(0))
}
