//! Mistakes in the arithmetic. Their probes are corridors, where there is no choice to get wrong.

use maze_solver::{Maze, Probability};

use super::probing::{beside_right, follows, mazes, printed, rounds_to};
use crate::attempt::Attempt;
use crate::diagnosis::Suspect;
use crate::maze::draft::{answer, edited};
use crate::maze::rare_world::{FORMS, with_twin};
use crate::mistake::Mistake;
use crate::order::random;
use crate::patient::Patient;

pub(super) const TRUNCATES: Suspect<Maze> = Suspect {
    mistake: Mistake::new(
        "truncates",
        "The answer is cut to three decimals, so 2/3 comes out as 0.666. \
         Round it to the nearest instead, as printing with %.3f does.",
    ),
    explains: |_, maze, attempt| printed(attempt).is_some_and(|said| rounds_to(cut(maze), said)),
    shows: |patient| {
        let odds = ["2 1", "1 5", "3 4", "8 1", "6 1", "1 2"];
        let probes = odds.map(|odds| format!("1 3 1 1\n$A@\n{odds}\n"));
        follows(patient, &mazes(&probes.each_ref().map(String::as_str)), cut)
    },
};

fn cut(maze: &Maze) -> Option<Probability> {
    let chance = answer(maze)?;
    let thousandths = u128::from(chance.numerator()) * 1000 / u128::from(chance.denominator());
    Probability::new(thousandths as u64, 1000)
}

pub(super) const ZERO_WEIGHT: Suspect<Maze> = Suspect {
    mistake: Mistake::new(
        "zero-weight",
        "After an outcome that no possible world has, the next chance is 0/0, and that spoils the \
         answer. Skip an outcome whose weight is exactly zero, or add up weights and divide once at \
         the end.",
    ),
    explains: |patient, maze, attempt| {
        maze.weights().contains(&0) && (is_nan(attempt) || is_right_without_zeros(patient, maze))
    },
    shows: |patient| {
        // A is never harmful; it always is; it is just when B is.
        let probes = mazes(&[
            "1 5 3 2\n$ABC@\n5 0 3 0 4 0 2 0\n",
            "1 5 3 3\n$ABC@\n0 5 0 3 0 4 0 1\n",
            "1 5 3 3\n$ABC@\n5 0 0 3 4 0 0 7\n",
        ]);
        // A world of weight zero, but no outcome.
        let control = mazes(&["1 4 3 2\n$AB@\n5 1 3 2 0 4 1 3\n"]);
        let failed: Vec<_> = probes.iter().filter_map(|maze| patient.failure(maze)).collect();
        (failed.iter().any(is_nan) || !failed.is_empty() && patient.passes_all(&control))
            && probes.iter().all(|maze| is_right_without_zeros(patient, maze))
    },
};

fn is_nan(attempt: &Attempt) -> bool {
    attempt.printed().is_some_and(|printed| printed.to_ascii_lowercase().contains("nan"))
}

fn is_right_without_zeros(patient: &Patient<'_>, maze: &Maze) -> bool {
    let twin =
        edited(maze, |draft| draft.weights.iter_mut().for_each(|weight| *weight = 1.max(*weight)));
    twin.is_some_and(|twin| patient.passes(&twin))
}

pub(super) const RARE_WORLDS: Suspect<Maze> = Suspect {
    mistake: Mistake::new(
        "rare-worlds",
        "An outcome whose chance is under some epsilon is dropped, but one in three million can \
         still decide the last digit. Skip an outcome only if its weight is exactly zero.",
    ),
    explains: |_, maze, attempt| {
        let total: u64 = maze.weights().iter().sum();
        maze.weights().iter().any(|weight| (1..total / 100).contains(weight))
            && beside_right(maze, attempt).is_some_and(|(said, right)| said.abs_diff(right) <= 30)
    },
    shows: |patient| {
        FORMS.into_iter().any(|form| {
            let pairs =
                (0..100).filter_map(|stream| with_twin(form, 5, 100_000, &mut random(0, stream)));
            pairs
                .take(4)
                .all(|[rare, twin]| patient.failure(&rare).is_some() && patient.passes(&twin))
        })
    },
};
