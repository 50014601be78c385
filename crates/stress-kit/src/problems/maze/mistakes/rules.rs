//! Mistakes about what traps do. Their probes are corridors, where there is no choice to get wrong.

use maze_solver::{Cell, Maze, Probability};
use state_encoding::{Mask32, PowerSet, StateSpace};

use super::probing::{beside_right, follows, mazes, printed};
use crate::diagnosis::mistake::{Mistake, MistakeCheck};
use crate::problems::maze::draft::{answer, edited};

pub(crate) const LINKED: &[&str] =
    &["1 4 2 1\n$AB@\n9 1 2 7\n", "1 4 2 2\n$BA@\n1 7 9 2\n", "1 5 3 2\n$ABC@\n9 1 2 1 1 3 1 11\n"];

pub(crate) const INDEPENDENT_TRAPS: MistakeCheck<Maze> = MistakeCheck {
    mistake: Mistake::new(
        "independent-traps",
        "Each kind is given one fixed chance of harm, but what is learnt of one kind changes the \
         odds of the others. Take each chance from the worlds that agree with all that is known.",
    ),
    explains: |_, maze, attempt| {
        let both = printed(attempt).zip(as_if_independent(maze));
        both.is_some_and(|(said, chance)| said.abs_diff(chance.thousandths()) <= 1)
    },
    shows: |prober| follows(prober, &mazes(LINKED), as_if_independent),
};

fn as_if_independent(maze: &Maze) -> Option<Probability> {
    // With more kinds, the solver could take long.
    let worlds = PowerSet::<u32>::new(maze.kinds()).ok().filter(|_| maze.kinds() <= 8)?;
    let total = maze.weights().iter().sum::<u64>() as f64;
    let chance_to_agree = |world: Mask32, kind| {
        let weighted = worlds.states().zip(maze.weights());
        let agreeing = weighted.filter(|(other, _)| other.contains(kind) == world.contains(kind));
        agreeing.map(|(_, &weight)| weight as f64).sum::<f64>() / total
    };
    let chance =
        |world| (0..maze.kinds()).map(|kind| chance_to_agree(world, kind)).product::<f64>();
    let weights = worlds.states().map(|world| (chance(world) * Maze::MAX_WEIGHT as f64) as u64);
    answer(&edited(maze, |draft| draft.weights = weights.collect())?)
}

pub(crate) const REPEATS: &[&str] = &[
    "1 7 1 2\n$A.A.A@\n3 4\n",
    "1 9 2 2\n$A.A.B.B@\n5 7 11 13\n",
    "1 10 3 3\n$ABACBCCA@\n3 1 4 1 5 9 2 6\n",
    "1 5 2 1\n$A.B@\n5 7 11 13\n",
];

pub(crate) const HURTS_ONCE: MistakeCheck<Maze> = MistakeCheck {
    mistake: Mistake::new(
        "hurts-once",
        "A kind that is known to be harmful is then crossed for free. \
         Take one health for every step onto a harmful trap, known or not.",
    ),
    explains: |_, maze, attempt| {
        beside_right(maze, attempt).is_some_and(|(said, right)| said > right)
    },
    shows: |prober| follows(prober, &mazes(REPEATS), without_repeats),
};

/// The answer to a corridor in which only the first trap of each kind is left.
fn without_repeats(corridor: &Maze) -> Option<Probability> {
    let mut seen = Mask32::EMPTY;
    answer(&edited(corridor, |draft| {
        for cell in draft.cells() {
            match *cell {
                Cell::Trap(kind) if seen.contains(kind.index()) => *cell = Cell::Floor,
                Cell::Trap(kind) => seen = seen.with(kind.index()),
                _ => {}
            }
        }
    })?)
}
