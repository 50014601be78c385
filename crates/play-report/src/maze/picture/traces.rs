//! The walks that are too unlikely to be numbered, as one faint line wherever any of them runs.

use std::fmt::Write;

use maze_solver::{Direction, Point, Step};

use super::grid::Grid;
use crate::maze::window::departures;

/// The data of a path. It joins squares, each pair once, so its size does not grow with the policy.
pub(super) fn of<'a>(steps: impl Iterator<Item = &'a Step>, grid: &Grid<'_>) -> String {
    let ((columns, rows), side) = (grid.squares(), grid.square);
    let square = |point: Point| (point.row() / grid.block, point.column() / grid.block);
    // Whether a square is joined to the next in its row, and to the next in its column.
    let (mut across, mut down) =
        (vec![vec![false; columns]; rows], vec![vec![false; rows]; columns]);
    for (from, way) in steps.flat_map(departures) {
        let (from, to) = (square(from), square(from.step(way)));
        let (row, column) = from.min(to);
        match way {
            _ if from == to => {}
            Direction::Left | Direction::Right => across[row][column] = true,
            Direction::Up | Direction::Down => down[column][row] = true,
        }
    }

    let (mut data, middle) = (String::new(), |square: usize| square as i32 * side + side / 2);
    for (row, start, end) in runs(&across) {
        let _ = write!(data, "M{} {}H{}", middle(start), middle(row), middle(end));
    }
    for (column, start, end) in runs(&down) {
        let _ = write!(data, "M{} {}V{}", middle(column), middle(start), middle(end));
    }
    data
}

/// Each unbroken run of joins: its line, its first square and its last.
fn runs(lines: &[Vec<bool>]) -> Vec<(usize, usize, usize)> {
    let mut runs = Vec::new();
    for (line, joins) in lines.iter().enumerate() {
        let mut start = 0;
        for run in joins.chunk_by(PartialEq::eq) {
            runs.extend(run[0].then_some((line, start, start + run.len())));
            start += run.len();
        }
    }
    runs
}
