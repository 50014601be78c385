//! Shares many games among threads, within one memory budget.
//!
//! Games that are large enough to be shared themselves run one at a time. The others go to as many
//! workers as the budget can hold at the size of the largest, so no worker ever waits for memory.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use crate::method::Method;
use crate::progress::{Meter, work};
use crate::rest::Rest;
use crate::workspace::Workspace;
use crate::{Game, Lead, Position, SolveError};

/// How much a worker takes from the queue at once.
const HELPING: u64 = 1 << 20;

/// A game's running time, in the time of one set of a tiled game.
pub(crate) fn cost(method: &Method, game: &Game) -> u64 {
    let bags = game.bags().len();
    if bags < method.tiled_bags { 16 * work(bags) + 512 } else { work(bags) + 65_536 }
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
            let mut done = 0;
            for (game, lead) in games.iter().zip(leads).filter(|(game, _)| !is_shared(method, game))
            {
                *lead = solve_one(method, game, &mut workspace, meter)?;
                done += work(game.bags().len());
            }
            meter.advance(done)?;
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
        *lead = solve_one(method, game, &mut workspace, meter)?;
    }
    Ok(leads)
}

fn solve_one(
    method: &Method,
    game: &Game,
    workspace: &mut Workspace,
    meter: &Meter<'_>,
) -> Result<Lead, SolveError> {
    let rest = Rest::of(&Position::start(game));
    let conceded =
        method.solve(&rest, workspace, meter)?.into_iter().take(rest.bags).min().unwrap_or(0);
    Ok(Lead(i32::from(rest.stones) - 2 * i32::from(conceded)))
}
