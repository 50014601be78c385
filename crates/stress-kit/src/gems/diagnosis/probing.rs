//! Questions to put to a gems solution.

use gems_solver::{Game, Solver};

use crate::attempt::Attempt;
use crate::expected::Token::Wrong;
use crate::gems::decline::DECLINE;
use crate::gems::flaws::Flaw;
use crate::gems::games::Games;
use crate::gems::limits::Dials;
use crate::gems::shapes::RANDOM;
use crate::order::{Order, Scale, random};
use crate::patient::Patient;
use crate::progress::Watch;
use crate::size::Size;

pub(super) fn game(colours: usize, melt: usize, bags: &[&[u8]]) -> Option<Game> {
    Game::new(colours, melt, bags).ok()
}

pub(super) fn right_lead(game: &Game) -> Option<i128> {
    // Past the contest's bags, the solver could take long.
    Some(Solver::new().lead(Some(game).filter(|game| game.bags().len() <= 21)?).ok()?.get().into())
}

pub(super) fn model(flaw: Flaw) -> impl Fn(&Game) -> Option<i128> {
    move |game| flaw.lead(game)
}

fn printed_lead(attempt: &Attempt, case: usize) -> Option<i128> {
    attempt.printed()?.split_ascii_whitespace().nth(case)?.parse().ok()
}

/// Whether the first wrong answer is what one of the `models` gives.
pub(super) fn fits(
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
pub(super) fn follows(
    patient: &Patient<'_>,
    probes: &[Game],
    model: impl Fn(&Game) -> Option<i128>,
) -> bool {
    let says = |game: &Game| printed_lead(&patient.attempt(&Games::of([game.clone()]))?, 0);
    probes.iter().all(|game| says(game).is_some_and(|said| model(game) == Some(said)))
        && probes.iter().filter(|game| model(game) != right_lead(game)).count() >= 2
}

/// The probes are games in which it pays to decline, and random ones.
pub(super) fn follows_one(patient: &Patient<'_>, flaws: &[Flaw]) -> bool {
    let cases = |count, bags| Size { cases: Some(count), bags: Some(bags), ..Size::default() };
    let made = [(&DECLINE, cases(4, 8)), (&RANDOM, cases(10, 3)), (&RANDOM, cases(10, 6))].map(
        |(shape, size)| {
            let dials = Dials::new(&size, &Size::default());
            let order = Order {
                dials,
                scale: Scale::Small,
                turn: 0,
                will_be_solved: true,
                watch: Watch::NOBODY,
            };
            (shape.make)(&order, &mut random(0, 0))
        },
    );
    let probes: Vec<_> = made.into_iter().flatten().flat_map(|input| input.games).collect();
    flaws.iter().any(|&flaw| follows(patient, &probes, model(flaw)))
}
