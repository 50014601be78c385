//! Shapes that are found by search: small mazes on which a plausible short cut prints another answer.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use input_parser::MazeLimits;
use maze_solver::{Cell, Direction, Maze, Point, Probability, Solver, Step};
use rand::RngExt;

use super::draft::{Draft, any_trap, open_answer};
use super::flaws::{Model, StepSearch, opposite};
use super::layouts::{Dimensions, minefield};
use super::weights::Style;
use crate::Size;
use crate::subject::{Random, Shape};

const TRIES: usize = 100_000;
/// How many changes to try around one promising maze.
const WANDER: usize = 5000;

pub(super) const CYCLE: Shape<Maze> = Shape {
    name: "cycle",
    about: "breaks the usual memoised search over single steps (found by search)",
    make: |size, _, random| {
        let ways = [(false, false), (false, true), (true, false), (true, true)];
        let with_order = |order| {
            ways.map(|(tracks_arrival, reads_partial)| StepSearch {
                order,
                tracks_arrival,
                reads_partial,
            })
        };
        let searches: Vec<_> = orders().flat_map(with_order).collect();
        let first =
            StepSearch { tracks_arrival: true, ..searches[random.random_range(0..searches.len())] };
        let fools = |search| move |maze: &Maze| fooled(maze, |model| model.step_search(search));
        let found = search_near(
            size,
            random,
            2..=4,
            fools(StepSearch { tracks_arrival: false, ..first }),
            fools(first),
        )?;
        Some(padded(strengthen(found, &searches, random), size))
    },
};

pub(super) const DEAD_END: Shape<Maze> = Shape {
    name: "dead-end",
    about: "it pays to enter a dead end only to learn a kind (found by search)",
    make: |size, _, random| Some(padded(search(size, random, needs_dead_end)?, size)),
};

pub(super) const BACKTRACK: Shape<Maze> = Shape {
    name: "backtrack",
    about: "it pays to walk back over a harmful trap (found by search)",
    make: |size, _, random| {
        let never_back_fails = |maze: &Maze| fooled(maze, |model| Some(model.never_back()));
        Some(padded(search_near(size, random, 4..=5, never_back_fails, retraces_harm)?, size))
    },
};

pub(super) const SECOND_STEP: Shape<Maze> = Shape {
    name: "second-step",
    about: "it matters that one cell hurts twice (found by search)",
    make: |size, _, random| {
        Some(padded(
            search(size, random, |maze| fooled(maze, |model| Some(model.pays_once())))?,
            size,
        ))
    },
};

pub(super) const NEAR_TIE: Shape<Maze> = Shape {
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

fn search(size: &Size, random: &mut Random, wanted: impl Fn(&Maze) -> bool) -> Option<Maze> {
    search_near(size, random, 2..=4, wanted, |_| true)
}

/// A maze that is both `promising` and `wanted`. Those are rare, but lie close to mazes that are
/// only promising, so the search wanders among these a cell at a time.
fn search_near(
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
fn changed(maze: &Maze, random: &mut Random) -> Option<Maze> {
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
fn padded(maze: Maze, size: &Size) -> Maze {
    let mut draft = Draft::of(&maze);
    draft.grid.resize(size.rows.unwrap_or(maze.rows()), Vec::new());
    draft
        .grid
        .iter_mut()
        .for_each(|row| row.resize(size.columns.unwrap_or(maze.columns()), Cell::Wall));
    draft.maze().unwrap_or(maze)
}

/// Whether two answers differ by more than rounding could explain.
fn far_apart(a: Probability, b: Probability) -> bool {
    a.thousandths().abs_diff(b.thousandths()) > 1
}

fn is_wrong(right: Probability, model: &Model<'_>, survived: Option<u64>) -> bool {
    survived
        .and_then(|survived| Probability::new(survived, model.total()))
        .is_some_and(|wrong| far_apart(right, wrong))
}

fn fooled(maze: &Maze, flawed: impl Fn(&Model<'_>) -> Option<u64>) -> bool {
    open_answer(maze).is_some_and(|right| {
        Model::new(maze).is_some_and(|model| is_wrong(right, &model, flawed(&model)))
    })
}

fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let all = (0..256_usize)
        .map(|code| [0, 1, 2, 3].map(|place| Direction::ALL[code / 4_usize.pow(place) % 4]));
    all.filter(|order| Direction::ALL.iter().all(|direction| order.contains(direction)))
}

/// Searches of one family differ only by a turn or a flip of the map.
fn family(search: StepSearch) -> (Option<usize>, bool, bool) {
    let opposite = search.order.iter().position(|&way| way == opposite(search.order[0]));
    (opposite, search.tracks_arrival, search.reads_partial)
}

/// Changes a cell at a time, until the maze in its eight symmetries fools every search.
fn strengthen(mut maze: Maze, searches: &[StepSearch], random: &mut Random) -> Maze {
    let strength = |maze: &Maze| {
        let Some((right, model)) = open_answer(maze).zip(Model::new(maze)) else { return 0 };
        let mut fooled = BTreeSet::new();
        for &search in searches {
            if !fooled.contains(&family(search))
                && is_wrong(right, &model, model.step_search(search))
            {
                fooled.insert(family(search));
            }
        }
        fooled.len()
    };
    let (mut best, families) =
        (strength(&maze), searches.iter().copied().map(family).collect::<BTreeSet<_>>().len());
    for _ in 0..200 {
        if best == families {
            break;
        }
        if let Some((fooled, changed)) =
            changed(&maze, random).map(|changed| (strength(&changed), changed))
            && fooled >= best
        {
            (maze, best) = (changed, fooled);
        }
    }
    maze
}

/// Whether filling in the dead ends lowers the answer.
fn needs_dead_end(maze: &Maze) -> bool {
    let points = || {
        (0..maze.rows())
            .flat_map(|row| (0..maze.columns()).map(move |column| Point::new(row, column)))
    };
    let mut filled = maze.clone();
    loop {
        let ways = |point: Point| {
            Direction::ALL
                .into_iter()
                .filter(|&way| filled.cell(point.step(way)) != Cell::Wall)
                .count()
        };
        let Some(end) = points().find(|&point| {
            matches!(filled.cell(point), Cell::Floor | Cell::Trap(_)) && ways(point) <= 1
        }) else {
            break;
        };
        let mut draft = Draft::of(&filled);
        draft.grid[end.row()][end.column()] = Cell::Wall;
        let Some(next) = draft.maze() else { return false };
        filled = next;
    }
    filled != *maze
        && open_answer(maze)
            .zip(Solver::new().probability(&filled).ok())
            .is_some_and(|(with, without)| far_apart(with, without))
}

/// Whether the policy, on some walk, is hurt by a cell on which an earlier walk ended.
fn retraces_harm(maze: &Maze) -> bool {
    let Ok(policy) = Solver::new().explain(maze) else { return false };
    policy.steps().iter().any(|first| {
        let after_harm = |step: &Step| {
            step.probe()
                .and_then(|probe| probe.if_harmful().next())
                .map(|next| &policy.steps()[next.index()])
        };
        std::iter::successors(after_harm(first), |step| after_harm(step)).any(|later| {
            let mut visited = later.path().scan(later.from(), |at, way| {
                *at = at.step(way);
                Some(*at)
            });
            visited.any(|point| point == first.to())
        })
    })
}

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
