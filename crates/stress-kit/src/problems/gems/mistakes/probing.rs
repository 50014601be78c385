//! Questions to put to a gems solution.

use gems_solver::{Game, Solver, contest};

use crate::diagnosis::prober::Prober;
use crate::making::expected::Token::Wrong;
use crate::making::request::{Request, Scale, random};
use crate::making::size::{Size, SizeBounds};
use crate::problems::gems::decline::DECLINE;
use crate::problems::gems::flaws::Flaw;
use crate::problems::gems::games::Games;
use crate::problems::gems::limits::Bounds;
use crate::problems::gems::shapes::RANDOM;
use crate::progress::Watch;
use crate::running::attempt::Attempt;

pub(crate) fn game(colours: usize, melt: usize, bags: &[&[u8]]) -> Option<Game> {
    Game::new(colours, melt, bags).ok()
}

pub(crate) fn right_lead(game: &Game) -> Option<i128> {
    // Past the contest's bags, the solver could take long.
    let game = Some(game).filter(|game| contest::BAGS.contains(&game.bags().len()))?;
    Some(Solver::new().lead(game).ok()?.get().into())
}

pub(crate) fn model(flaw: Flaw) -> impl Fn(&Game) -> Option<i128> {
    move |game| flaw.lead(game)
}

fn printed_lead(attempt: &Attempt, case: usize) -> Option<i128> {
    attempt.printed()?.split_ascii_whitespace().nth(case)?.parse().ok()
}

/// Whether the first wrong answer is what one of the `models` gives.
pub(crate) fn fits(
    input: &Games,
    attempt: &Attempt,
    models: &[impl Fn(&Game) -> Option<i128>],
) -> bool {
    let said = attempt.mismatch(Wrong).and_then(|case| Some((case, printed_lead(attempt, case)?)));
    said.is_some_and(|(case, said)| {
        models.iter().any(|model| model(&input.games[case]) == Some(said))
    })
}

/// Whether the solution prints what the `model` gives on every probe, and that is often wrong.
pub(crate) fn follows(
    prober: &Prober<'_>,
    probes: &[Game],
    model: impl Fn(&Game) -> Option<i128>,
) -> bool {
    let says = |game: &Game| printed_lead(&prober.attempt(&Games::of([game.clone()]))?, 0);
    probes.iter().all(|game| says(game).is_some_and(|said| model(game) == Some(said)))
        && probes.iter().filter(|game| model(game) != right_lead(game)).count() >= 2
}

/// The probes are games in which it pays to decline, and random ones.
pub(crate) fn follows_one(prober: &Prober<'_>, flaws: &[Flaw]) -> bool {
    let cases = |count, bags| Size { cases: Some(count), bags: Some(bags), ..Size::default() };
    let made = [(&DECLINE, cases(4, 8)), (&RANDOM, cases(10, 3)), (&RANDOM, cases(10, 6))].map(
        |(shape, size)| {
            let bounds = Bounds::new(&size, &Size::default());
            let request = Request {
                bounds,
                scale: Scale::Small,
                turn: 0,
                will_be_solved: true,
                watch: Watch::NOBODY,
            };
            (shape.make)(&request, &mut random(0, 0))
        },
    );
    let probes: Vec<_> = made.into_iter().flatten().flat_map(|made| made.input.games).collect();
    flaws.iter().any(|&flaw| follows(prober, &probes, model(flaw)))
}
