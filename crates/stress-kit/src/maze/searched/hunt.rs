//! The search for a small maze with some rare property.

use std::ops::RangeInclusive;

use maze_solver::{Cell, Maze, Probability};
use rand::RngExt;

use crate::Size;
use crate::maze::draft::{Draft, any_trap, open_answer};
use crate::maze::flaws::Model;
use crate::maze::layouts::{Dimensions, minefield};
use crate::maze::weights::Style;
use crate::subject::Random;

const TRIES: usize = 100_000;
/// How many changes to try around one promising maze.
const WANDER: usize = 5000;

/// A small minefield, within the size asked for.
fn candidate(size: &Size, health: RangeInclusive<usize>, random: &mut Random) -> Option<Maze> {
    let dimensions = Dimensions {
        rows: random.random_range(3..=4).min(size.rows.unwrap_or(usize::MAX)),
        columns: random.random_range(4..=5).min(size.columns.unwrap_or(usize::MAX)),
        kinds: size.kinds.unwrap_or_else(|| random.random_range(3..=4)),
        health: size.health.unwrap_or_else(|| random.random_range(health)),
    };
    if !dimensions.fit_contest() {
        return None;
    }
    let weights =
        Style::any(random).weights(dimensions.kinds, size.max_weight.unwrap_or(20), random);
    let mut draft =
        Draft { grid: minefield(dimensions, random), health: dimensions.health, weights };
    draft.mirror(random);
    draft.maze()
}

pub(super) fn search(
    size: &Size,
    random: &mut Random,
    wanted: impl Fn(&Maze) -> bool,
) -> Option<Maze> {
    search_near(size, random, 2..=4, wanted, |_| true)
}

/// A maze that is both `promising` and `wanted`. Those are rare, but lie close to mazes that are
/// only promising, so the search wanders among these a cell at a time.
pub(super) fn search_near(
    size: &Size,
    random: &mut Random,
    health: RangeInclusive<usize>,
    promising: impl Fn(&Maze) -> bool,
    wanted: impl Fn(&Maze) -> bool,
) -> Option<Maze> {
    let (mut current, mut steps_left) = (None, 0);
    for _ in 0..TRIES {
        let next = match &current {
            Some(maze) if steps_left > 0 => changed(maze, random),
            _ => Some(candidate(size, health.clone(), random)?),
        };
        if let Some(next) = next.filter(&promising) {
            if wanted(&next) {
                return Some(next);
            }
            (current, steps_left) = (Some(next), if steps_left > 0 { steps_left } else { WANDER });
        }
        steps_left = steps_left.saturating_sub(1);
    }
    None
}

/// One cell redrawn. A start or an exit moves instead of vanishing.
pub(super) fn changed(maze: &Maze, random: &mut Random) -> Option<Maze> {
    let mut draft = Draft::of(maze);
    let new = [Cell::Floor, Cell::Wall, any_trap(maze.kinds(), random)]
        [random.random_range(0..4_usize).min(2)];
    let old = std::mem::replace(draft.any_cell(random), new);
    if matches!(old, Cell::Start | Cell::Exit) {
        *draft.any_cell(random) = old;
    }
    draft.maze()
}

/// Walls fill the map out to the size asked for.
pub(super) fn padded(maze: Maze, size: &Size) -> Maze {
    let mut draft = Draft::of(&maze);
    draft.grid.resize(size.rows.unwrap_or(maze.rows()), Vec::new());
    draft
        .grid
        .iter_mut()
        .for_each(|row| row.resize(size.columns.unwrap_or(maze.columns()), Cell::Wall));
    draft.maze().unwrap_or(maze)
}

/// Whether two answers differ by more than rounding could explain.
pub(super) fn far_apart(a: Probability, b: Probability) -> bool {
    a.thousandths().abs_diff(b.thousandths()) > 1
}

pub(super) fn is_wrong(right: Probability, model: &Model<'_>, survived: Option<u64>) -> bool {
    survived
        .and_then(|survived| Probability::new(survived, model.total()))
        .is_some_and(|wrong| far_apart(right, wrong))
}

pub(super) fn fooled(maze: &Maze, flawed: impl Fn(&Model<'_>) -> Option<u64>) -> bool {
    open_answer(maze).is_some_and(|right| {
        Model::new(maze).is_some_and(|model| is_wrong(right, &model, flawed(&model)))
    })
}
