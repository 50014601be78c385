//! Questions to put to a maze solution.

use maze_solver::{Maze, Probability};

use crate::diagnosis::prober::Prober;
use crate::making::input::Input;
use crate::making::size::Size;
use crate::problems::maze::answers::thousandths;
use crate::problems::maze::draft::{answer, symmetries};
use crate::running::attempt::Attempt;

pub(crate) fn mazes(texts: &[&str]) -> Vec<Maze> {
    texts.iter().filter_map(|text| Maze::validated(text, &Size::default())).collect()
}

/// Each maze in all its turns and flips.
pub(crate) fn turned(texts: &[&str]) -> Vec<Maze> {
    mazes(texts).into_iter().flat_map(symmetries).collect()
}

/// The chance that was printed, in thousandths, if it has the form of one.
pub(crate) fn printed(attempt: &Attempt) -> Option<u16> {
    thousandths(attempt.printed()?.trim())
}

/// What was printed and what is right, in thousandths.
pub(crate) fn beside_right(maze: &Maze, attempt: &Attempt) -> Option<(u16, u16)> {
    Some((printed(attempt)?, answer(maze)?.thousandths()))
}

/// Whether `printed` is this `chance`, with a tie rounded either way.
pub(crate) fn rounds_to(chance: Option<Probability>, printed: u16) -> bool {
    chance.is_some_and(|chance| {
        chance.thousandths() == printed || chance.is_tie() && chance.thousandths() == printed + 1
    })
}

/// Whether the solution prints what the `model` gives, on every probe.
pub(crate) fn follows(
    prober: &Prober<'_>,
    probes: &[Maze],
    model: impl Fn(&Maze) -> Option<Probability>,
) -> bool {
    probes.iter().all(|maze| says(prober, maze).is_some_and(|said| rounds_to(model(maze), said)))
}

pub(crate) fn says(prober: &Prober<'_>, maze: &Maze) -> Option<u16> {
    printed(&prober.attempt(maze)?)
}
