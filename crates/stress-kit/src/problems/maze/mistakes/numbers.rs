//! Mistakes in the arithmetic. Their probes are corridors, where there is no choice to get wrong.

use maze_solver::{Maze, Probability};

use super::probing::{beside_right, follows, mazes, printed, rounds_to};
use crate::diagnosis::mistake::{Mistake, MistakeCheck};
use crate::diagnosis::prober::Prober;
use crate::making::request::random;
use crate::problems::maze::draft::{answer, edited};
use crate::problems::maze::shapes::rare_world::{FORMS, with_twin};
use crate::running::attempt::Attempt;

pub(crate) const TRUNCATES: MistakeCheck<Maze> = MistakeCheck {
    mistake: Mistake::new(
        "truncates",
        "The answer is cut to three decimals, so 2/3 comes out as 0.666. \
         Round it to the nearest instead, as printing with %.3f does.",
    ),
    explains: |_, maze, attempt| printed(attempt).is_some_and(|said| rounds_to(cut(maze), said)),
    shows: |prober| {
        let odds = ["2 1", "1 5", "3 4", "8 1", "6 1", "1 2"];
        let probes = odds.map(|odds| format!("1 3 1 1\n$A@\n{odds}\n"));
        follows(prober, &mazes(&probes.each_ref().map(String::as_str)), cut)
    },
};

fn cut(maze: &Maze) -> Option<Probability> {
    let chance = answer(maze)?;
    let thousandths = u128::from(chance.numerator()) * 1000 / u128::from(chance.denominator());
    Probability::new(thousandths as u64, 1000)
}

pub(crate) const ZERO_WEIGHT: MistakeCheck<Maze> = MistakeCheck {
    mistake: Mistake::new(
        "zero-weight",
        "After an outcome that no possible world has, the next chance is 0/0, and that spoils the \
         answer. Skip an outcome whose weight is exactly zero, or add up weights and divide once at \
         the end.",
    ),
    explains: |prober, maze, attempt| {
        maze.weights().contains(&0) && (is_nan(attempt) || is_right_without_zeros(prober, maze))
    },
    shows: |prober| {
        // A is never harmful; it always is; it is just when B is.
        let probes = mazes(&[
            "1 5 3 2\n$ABC@\n5 0 3 0 4 0 2 0\n",
            "1 5 3 3\n$ABC@\n0 5 0 3 0 4 0 1\n",
            "1 5 3 3\n$ABC@\n5 0 0 3 4 0 0 7\n",
        ]);
        // A world of weight zero, but no outcome.
        let control = mazes(&["1 4 3 2\n$AB@\n5 1 3 2 0 4 1 3\n"]);
        let failed: Vec<_> = probes.iter().filter_map(|maze| prober.failure(maze)).collect();
        (failed.iter().any(is_nan) || !failed.is_empty() && prober.passes_all(&control))
            && probes.iter().all(|maze| is_right_without_zeros(prober, maze))
    },
};

fn is_nan(attempt: &Attempt) -> bool {
    attempt.printed().is_some_and(|printed| printed.to_ascii_lowercase().contains("nan"))
}

fn is_right_without_zeros(prober: &Prober<'_>, maze: &Maze) -> bool {
    let twin =
        edited(maze, |draft| draft.weights.iter_mut().for_each(|weight| *weight = 1.max(*weight)));
    twin.is_some_and(|twin| prober.passes(&twin))
}

pub(crate) const RARE_WORLDS: MistakeCheck<Maze> = MistakeCheck {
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
    shows: |prober| {
        FORMS.into_iter().any(|form| {
            let pairs =
                (0..100).filter_map(|stream| with_twin(form, 5, 100_000, &mut random(0, stream)));
            pairs
                .take(4)
                .all(|[rare, twin]| prober.failure(&rare).is_some() && prober.passes(&twin))
        })
    },
};
