//! Questions to put to a maze solution.

use maze_solver::{Maze, Probability};

use crate::attempt::Attempt;
use crate::maze::answers::thousandths;
use crate::maze::draft::{answer, symmetries};
use crate::patient::Patient;
use crate::size::Size;
use crate::subject::Subject;

pub(super) fn mazes(texts: &[&str]) -> Vec<Maze> {
    texts.iter().filter_map(|text| Maze::validated(text, &Size::default())).collect()
}

/// Each maze in all its turns and flips.
pub(super) fn turned(texts: &[&str]) -> Vec<Maze> {
    mazes(texts).into_iter().flat_map(symmetries).collect()
}

/// The chance that was printed, in thousandths, if it has the form of one.
pub(super) fn printed(attempt: &Attempt) -> Option<u16> {
    thousandths(attempt.printed()?.trim())
}

/// What was printed and what is right, in thousandths.
pub(super) fn beside_right(maze: &Maze, attempt: &Attempt) -> Option<(u16, u16)> {
    Some((printed(attempt)?, answer(maze)?.thousandths()))
}

/// Whether `printed` is this `chance`, with a tie rounded either way.
pub(super) fn rounds_to(chance: Option<Probability>, printed: u16) -> bool {
    chance.is_some_and(|chance| {
        chance.thousandths() == printed || chance.is_tie() && chance.thousandths() == printed + 1
    })
}

/// Whether the solution prints what the `model` gives, on every probe.
pub(super) fn follows(
    patient: &Patient<'_>,
    probes: &[Maze],
    model: impl Fn(&Maze) -> Option<Probability>,
) -> bool {
    probes.iter().all(|maze| says(patient, maze).is_some_and(|said| rounds_to(model(maze), said)))
}

pub(super) fn says(patient: &Patient<'_>, maze: &Maze) -> Option<u16> {
    printed(&patient.attempt(maze)?)
}
