//! Mazes whose answer is a hair from a rounding tie.

use input_parser::MazeLimits;
use maze_solver::Maze;

use super::hunt::{padded, search};
use crate::maze::draft::{Draft, open_answer};
use crate::maze::weights::Style;
use crate::subject::Shape;

pub(in crate::maze) const NEAR_TIE: Shape<Maze> = Shape {
    name: "near-tie",
    about: "so close to a rounding tie that single precision fails (found by search)",
    make: |size, _, random| {
        let most = size.max_weight.unwrap_or(*MazeLimits::CONTEST.weight.end());
        let found = search(size, random, |maze| open_answer(maze).is_some())?;
        let tune = |_| {
            Draft {
                weights: Style::Uniform.weights(found.kinds(), most, random),
                ..Draft::of(&found)
            }
            .maze()
        };
        let mut tuned = (0..1000).filter_map(tune).filter_map(|maze| nudge(&maze));
        Some(padded(tuned.next()?, size))
    },
};

/// Lowers the weight of the world with no harm, which the player always survives, until the answer
/// is between 1.1 and 2.5 hundred-millionths from a tie. That is far for a `double`, even with a
/// small epsilon added, and too near for a `float`.
fn nudge(maze: &Maze) -> Option<Maze> {
    let (chance, total) = (open_answer(maze)?, maze.weights().iter().sum::<u64>());
    let survived = chance.numerator() * (total / chance.denominator());
    let less = (0..maze.weights()[0].min(100_000))
        .find(|less| is_near_tie(survived - less, total - less))?;
    let mut draft = Draft::of(maze);
    draft.weights[0] -= less;
    draft.maze().filter(|nudged| {
        open_answer(nudged)
            .is_some_and(|chance| is_near_tie(chance.numerator(), chance.denominator()))
    })
}

fn is_near_tie(part: u64, whole: u64) -> bool {
    let (part, whole) = (u128::from(part), u128::from(whole));
    // In units of 1 / (2000 * whole), where the ties are the odd multiples of `whole`.
    let distance = (2000 * part % (2 * whole)).abs_diff(whole);
    (22 * whole..=50 * whole).contains(&(distance * 1_000_000))
}
