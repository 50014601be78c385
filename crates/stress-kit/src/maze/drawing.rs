//! What the drawn shapes share: their sizes, and drawing again until the answer is open.

use maze_solver::{Cell, Maze, Solver};
use rand::RngExt;

use super::draft::{Draft, is_open};
use super::limits::{Dials, TALLEST, WIDEST};
use super::weights::Style;
use crate::order::{Order, Random, Scale};

#[derive(Debug, Clone, Copy)]
pub(super) struct Dimensions {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) kinds: usize,
    pub(super) health: usize,
}

pub(super) type Grid = Vec<Vec<Cell>>;

impl Dimensions {
    pub(super) fn grid(self, mut cell: impl FnMut(usize, usize) -> Cell) -> Grid {
        (0..self.rows)
            .map(|row| (0..self.columns).map(|column| cell(row, column)).collect())
            .collect()
    }

    /// The column at which a corridor that winds down the map leaves `row`.
    pub(super) fn bend(self, row: usize) -> usize {
        if row % 4 < 2 { self.columns - 1 } else { 0 }
    }

    pub(super) fn pick(order: &Order<'_, Dials>, random: &mut Random) -> Self {
        let (Dials { mut rows, mut columns, kinds, health, .. }, scale) =
            (order.dials, order.scale);
        if order.dials.has_contest_sides {
            // The largest inputs take both of the contest's sizes in turn.
            let is_wide = match scale {
                Scale::Largest => order.turn % 2 == 1,
                _ => scale == Scale::Large && random.random(),
            };
            (rows.most, columns.most) = if is_wide { WIDEST } else { TALLEST };
        }
        Self {
            rows: rows.scaled(scale, [2..=6, 5..=14, 15..=rows.most], random),
            columns: columns.scaled(scale, [2..=6, 5..=14, 15..=columns.most], random),
            kinds: kinds.scaled(scale, [1..=4, 2..=5, 4..=kinds.most], random),
            health: health.scaled(scale, [1..=4, 1..=5, 3..=health.most], random),
        }
    }

    /// Whether solving it is sure to be quick.
    fn are_small(self) -> bool {
        self.rows.max(self.columns) <= 30 && self.kinds <= 5 && self.health <= 5
    }
}

/// Draws again while the answer is 0 or 1, which would tell little.
pub(super) fn drawn(
    order: &Order<'_, Dials>,
    random: &mut Random,
    style: Option<Style>,
    layout: fn(Dimensions, &mut Random) -> Grid,
) -> Option<Maze> {
    let dimensions = Dimensions::pick(order, random);
    let most = order.dials.weight(if order.scale == Scale::Small { 20 } else { u64::MAX });
    let redraws = match order.will_be_solved {
        _ if dimensions.are_small() => 200,
        true => 12,
        false => 0,
    };
    let mut draw = || {
        let weights =
            style.unwrap_or_else(|| Style::any(random)).weights(dimensions.kinds, most, random);
        let mut draft =
            Draft { grid: layout(dimensions, random), health: dimensions.health, weights };
        draft.mirror(random);
        draft.maze()
    };
    let go_on = |_| order.watch.go_on();
    let solver = Solver::new().on_progress(&go_on);
    let mut drafts =
        (0..redraws).take_while(|_| order.watch.go_on().is_continue()).filter_map(|_| draw());
    drafts.find(|maze| solver.probability(maze).is_ok_and(|chance| is_open(&chance))).or_else(draw)
}

pub(super) fn with_ends(mut grid: Grid, (row, column): (usize, usize)) -> Grid {
    grid[row][column] = Cell::Exit;
    grid[0][0] = Cell::Start;
    grid
}
