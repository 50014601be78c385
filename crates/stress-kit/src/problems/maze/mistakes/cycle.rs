//! The usual write-up's mistake.
//!
//! Most such solutions print exactly what one of the models does. One that is written in yet another
//! way is known by its signs: it is right wherever every model is, it is never too high, turning a
//! maze changes its answer, and its wrong answers are the models'.

use maze_solver::{Maze, Probability};

use super::choices::{RING, TWO_EXITS, forks};
use super::probing::{beside_right, mazes, rounds_to, says, turned};
use super::rules::{LINKED, REPEATS};
use crate::diagnosis::mistake::{Mistake, MistakeCheck};
use crate::diagnosis::prober::Prober;
use crate::problems::maze::draft::{answer, symmetries};
use crate::problems::maze::flaws::Model;
use crate::problems::maze::shapes::fixed;
use crate::problems::maze::step_search::StepSearch;
use crate::running::attempt::Attempt;

/// A model recurses once for each step, so it is kept to small mazes.
const MOST_CELLS: usize = 64;

/// A long walk in every direction, and many doors around one floor.
const WINDING_AND_WIDE: &[&str] = &[
    "7 7 2 2\n$......\n######.\n.....#.\n.###.#.\n.#@AB#.\n.#####.\n.......\n3 1 4 2\n",
    "4 7 2 1\n#AAAAA#\nA..$..A\n#AAAAB#\n#####@#\n1 6 1 3\n",
];

pub(crate) const CYCLE: MistakeCheck<Maze> = MistakeCheck {
    mistake: Mistake::new(
        "cycle",
        "The search remembers a value for each single step, but free steps form cycles, so it reads \
         values that are not finished. Flood all that can be reached for free first, and recurse \
         only on steps that reveal a kind or cost health.",
    ),
    explains,
    shows,
};

fn explains(prober: &Prober<'_>, maze: &Maze, attempt: &Attempt) -> bool {
    let Some((said, _)) = beside_right(maze, attempt).filter(|(said, right)| said < right) else {
        return false;
    };
    let differs = |image: &Maze| says(prober, image).is_some_and(|other| other != said);
    symmetries(maze.clone()).iter().any(differs) || some_model_says(maze, said)
}

fn shows(prober: &Prober<'_>) -> bool {
    let probes: Vec<_> = breakers().into_iter().flat_map(symmetries).collect();
    // An unfinished value is only ever too low.
    let reply = |maze| {
        says(prober, maze).filter(|&said| Some(said) <= answer(maze).map(Probability::thousandths))
    };
    let Some(said) = probes.iter().map(reply).collect::<Option<Vec<_>>>() else { return false };
    let replies = || probes.iter().zip(said.iter().copied());
    // No mistake about the rules themselves depends on which way up the maze is.
    let varying =
        said.chunks(8).filter(|images| images.iter().any(|said| *said != images[0])).count();

    let is_one_model = || {
        let mut searches = StepSearch::all();
        for (maze, said) in replies() {
            searches = those_that_say(maze, said, &searches).collect();
        }
        !searches.is_empty()
    };
    let has_the_signs = || {
        let wrong: Vec<_> =
            replies().filter(|&(maze, said)| !rounds_to(answer(maze), said)).collect();
        let explained = wrong.iter().filter(|&&(maze, said)| some_model_says(maze, said)).count();
        varying >= 3 && 10 * explained >= 9 * wrong.len() && prober.passes_all(&controls())
    };
    varying > 0 && (is_one_model() || has_the_signs())
}

fn breakers() -> Vec<Maze> {
    let of_cycles = fixed::MAZES.iter().filter(|(kind, _)| *kind == fixed::CYCLE);
    mazes(&of_cycles.map(|&(_, text)| text).collect::<Vec<_>>())
}

/// Those of the `searches` that print `said`; none if the maze is too large for a model.
fn those_that_say(
    maze: &Maze,
    said: u16,
    searches: &[StepSearch],
) -> impl Iterator<Item = StepSearch> {
    let is_small = maze.cells().len() <= MOST_CELLS && maze.kinds() <= 5 && maze.health() <= 5;
    let model = is_small.then(|| Model::new(maze)).flatten();
    let says = move |search: &StepSearch| {
        rounds_to(model.as_ref().and_then(|model| search.chance(model)), said)
    };
    searches.iter().copied().filter(says)
}

fn some_model_says(maze: &Maze, said: u16) -> bool {
    those_that_say(maze, said, &StepSearch::all()).next().is_some()
}

/// Mazes on which every model is right.
fn controls() -> Vec<Maze> {
    let straight = [LINKED, REPEATS].map(mazes).concat();
    [straight, forks(), [RING, TWO_EXITS, WINDING_AND_WIDE].map(turned).concat()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn those_that_pass(mazes: &[Maze]) -> Vec<StepSearch> {
        mazes.iter().fold(StepSearch::all(), |searches, maze| {
            those_that_say(maze, answer(maze).unwrap().thousandths(), &searches).collect()
        })
    }

    #[test]
    fn no_model_fails_a_control() {
        assert_eq!((controls().len(), those_that_pass(&controls()).len()), (7 + 8 + 5 * 8, 240));
    }

    #[test]
    fn no_model_passes_the_fixed_mazes() {
        assert_eq!(those_that_pass(&breakers()), []);
    }
}
