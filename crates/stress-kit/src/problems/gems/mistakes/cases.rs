//! Mistakes in going from one case to the next.

use gems_solver::Game;

use super::probing::game;
use crate::diagnosis::mistake::{Mistake, MistakeCheck};
use crate::making::expected::Token::{Missing, Wrong};
use crate::problems::gems::games::Games;
use crate::running::verdict::Verdict;

pub(crate) const STOPS_EARLY: MistakeCheck<Games> = MistakeCheck {
    mistake: Mistake::new(
        "stops-early",
        "A case with no bags, or no colours, is taken for the end of the input. \
         Print 0 for it and go on: only `0 0 0` ends the input.",
    ),
    explains: |_, input, attempt| {
        let is_empty = |game: &Game| game.bags().len() == 0;
        attempt.mismatch(Missing).is_some_and(|right| input.games[..=right].iter().any(is_empty))
    },
    shows: |prober| {
        let around = |middle| {
            Games::of([game(1, 1, &[&[1]]), middle, game(2, 1, &[&[1, 2]])].into_iter().flatten())
        };
        let stops_at = |colours| {
            let attempt = prober.attempt(&around(game(colours, 3, &[])));
            matches!(attempt.and_then(|attempt| attempt.mismatch(Missing)), Some(1 | 2))
        };
        let third = prober.attempt(&around(game(1, 1, &[&[1]])));
        (stops_at(2) || stops_at(0))
            && third.is_some_and(|third| {
                third.printed().is_some_and(|all| all.split_whitespace().count() == 3)
            })
    },
};

pub(crate) const STALE_STATE: MistakeCheck<Games> = MistakeCheck {
    mistake: Mistake::new(
        "stale-state",
        "A case is right alone but wrong after another, so something is left over between them. \
         Clear the bags, the counts and the table of values, whole, before each case.",
    ),
    explains: |prober, input, attempt| {
        let crashed_on_second =
            matches!(attempt.verdict, Some(Verdict::Crash(_))) && input.games.len() == 2;
        let Some(case) = attempt.mismatch(Wrong).or(crashed_on_second.then_some(1)) else {
            return false;
        };
        let (earlier, last) = (&input.games[..case], &input.games[case]);
        let fails_after = |before: &[Game]| {
            let together = Games::of(before.iter().chain([last]).cloned());
            prober.steady_attempt(&together).is_some_and(|attempt| {
                attempt.mismatch(Wrong) == Some(before.len())
                    || matches!(attempt.verdict, Some(Verdict::Crash(_)))
            }) && prober.passes(&Games::of(before.to_vec()))
        };
        // Failing only after many cases could be an array of cases that is too short.
        let few = Some(earlier).filter(|earlier| (2..=3).contains(&earlier.len()));
        case > 0
            && prober
                .steady_attempt(&Games::of([last.clone()]))
                .is_some_and(|alone| alone.verdict.is_none())
            && earlier.chunks(1).rev().take(20).chain(few).any(fails_after)
    },
    // A solution that reads only one case, or miscounts a case's lines, fails any two.
    shows: |prober| {
        let nothing_to_leave = game(1, 2, &[&[1]]);
        prober.passes(&Games::of(
            [nothing_to_leave, game(2, 19, &[&[2], &[1]])].into_iter().flatten(),
        ))
    },
};
