//! `judge explain gems`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use gems_solver::{BagId, Game, Position, SolveError, Solver};
use input_parser::read_gems;
use play_report::{escape_for_terminal, gems};

use super::chosen;
use crate::arguments::Resources;
use crate::fault::Fault;
use crate::input::Input;
use crate::progress::Meter;
use crate::solvers::gems::fault;
use crate::solvers::start_threads;

pub(super) struct Request<'a> {
    pub(super) file: &'a Path,
    pub(super) json: bool,
    pub(super) case: Option<NonZeroUsize>,
    pub(super) after: Option<&'a str>,
    pub(super) resources: &'a Resources,
}

pub(super) fn run(request: &Request<'_>) -> Result<(), Fault> {
    let opening =
        request.after.map_or(Ok(Vec::new()), |bags| bags.split(',').map(bag).collect())?;
    let games = Input::read(request.file)?.parse(read_gems)?;
    let chosen = chosen(request.case, games.len())?;
    let (first, games) = (chosen.start + 1, &games[chosen]);

    // Whatever can be refused is refused before anything is printed.
    check_opening(&opening, games, first)?;
    let solver = Solver::new().max_memory(request.resources.max_memory.as_u64());
    if opening.is_empty() || games.len() > 1 {
        solver.check_budget(games).map_err(|error| fault(error, first))?;
    }
    start_threads(
        games.chunks(1).any(|game| solver.uses_threads(game)),
        request.resources.threads,
    )?;

    let (meter, mut out) = (Meter::new(), BufWriter::with_capacity(1 << 16, io::stdout().lock()));
    let is_watched = io::stdout().is_terminal();
    for (case, game) in (first..).zip(games) {
        let show = |progress: gems_solver::Progress| {
            meter.show(
                (case - first) as f64 + progress.done() as f64 / progress.total() as f64,
                games.len() as f64,
            )
        };
        let play = solver
            .on_progress(&show)
            .explain(game, &opening)
            .map_err(|error| fault(error, case))?;
        if is_watched {
            meter.clear();
        }
        if request.json {
            gems::write_json(&mut out, case, &play)?;
        } else {
            out.write_all(if case == first { b"" } else { b"\n" })?;
            gems::write_text(&mut out, case, &play)?;
        }
        if is_watched {
            out.flush()?;
        }
    }
    Ok(out.flush()?)
}

fn bag(text: &str) -> Result<BagId, Fault> {
    text.trim().parse().ok().and_then(BagId::new).ok_or_else(|| {
        Fault::Message(format!(
            "--after: there is no bag `{}`: they are numbered from 1, and no game has more than {}",
            escape_for_terminal(text),
            Game::MAX_BAGS
        ))
    })
}

/// Refuses an opening that one of the `games` does not allow, and names a case that does.
fn check_opening(opening: &[BagId], games: &[Game], first_case: usize) -> Result<(), Fault> {
    let play = |game| -> Result<(), SolveError> {
        let mut position = Position::start(game);
        opening.iter().try_for_each(|&bag| position.take(bag).map(drop))
    };
    let mut played = (first_case..).zip(games.iter().map(play));
    let Some((case, Err(error))) = played.clone().find(|(_, played)| played.is_err()) else {
        return Ok(());
    };
    Err(match (fault(error, case), played.find(|(_, played)| played.is_ok())) {
        (Fault::Message(message), Some((fitting, _))) => Fault::Message(format!(
            "{message}; the moves are made in every case unless you pick one, as in `--case {fitting}`"
        )),
        (fault, _) => fault,
    })
}
