//! Draws the cells of a part of the map.

use std::collections::BTreeMap;
use std::fmt::Write;

use maze_solver::{Cell, Maze, Point};
use svg::node::element::Group;

use super::shapes::{Pixel, path, text};
use crate::maze::outline::Known;
use crate::maze::window::Window;

/// The smallest square that a letter can be read in.
const LETTERED: i32 = 16;
const LARGE: i32 = 32;

/// A part of the map as a grid of squares.
pub(super) struct Grid<'a> {
    pub(super) maze: &'a Maze,
    pub(super) window: Window,
    pub(super) known: &'a Known,
    /// The side of a square, in pixels.
    pub(super) square: i32,
    /// The side of a square, in cells. It is 1 unless the map is very large.
    pub(super) block: usize,
}

impl Grid<'_> {
    pub(super) fn has_letters(&self) -> bool {
        self.block == 1 && self.square >= LETTERED
    }

    pub(super) fn size(&self) -> Pixel {
        let (columns, rows) = self.squares();
        (columns as i32 * self.square, rows as i32 * self.square)
    }

    /// The middle of a cell in the window.
    pub(super) fn centre(&self, point: Point) -> Pixel {
        let along = |cells: usize| (2 * cells as i32 + 1) * self.square / (2 * self.block as i32);
        (
            along(point.column() - self.window.columns.start),
            along(point.row() - self.window.rows.start),
        )
    }

    /// The squares, as one path for each look. Like squares in a row are drawn as one bar.
    pub(super) fn cells(&self) -> Group {
        let ((columns, rows), side) = (self.squares(), self.square);
        let mut bars = BTreeMap::<_, String>::new();
        for row in 0..rows {
            let looks: Vec<_> = (0..columns).map(|column| self.look(row, column)).collect();
            let (mut x, y) = (0, row as i32 * side);
            for bar in looks.chunk_by(PartialEq::eq) {
                let length = bar.len() as i32 * side;
                if let Some(look) = bar[0] {
                    let _ = write!(bars.entry(look).or_default(), "M{x} {y}h{length}v{side}H{x}z");
                }
                x += length;
            }
        }
        bars.into_iter().fold(Group::new(), |cells, (look, data)| cells.add(path(look, data)))
    }

    /// The letters, which go on top of the walks.
    pub(super) fn letters(&self) -> Group {
        let Window { rows, columns } = &self.window;
        let (class, drop) =
            if self.square >= LARGE { ("letters large", 6) } else { ("letters", 5) };
        let points =
            rows.clone().flat_map(|row| columns.clone().map(move |column| Point::new(row, column)));
        let lettered =
            points.filter(|&point| !matches!(self.maze.cell(point), Cell::Wall | Cell::Floor));
        lettered.fold(Group::new().set("class", class), |letters, point| {
            let (x, y) = self.centre(point);
            letters.add(text(self.maze.cell(point).symbol(), (x, y + drop)))
        })
    }

    /// A solid border where the map ends, and a torn edge where only the window does.
    pub(super) fn edges(&self) -> Group {
        let ((width, height), Window { rows, columns }) = (self.size(), &self.window);
        let sides = [
            (rows.start > 0, (0, 0), (1, 0), width),
            (columns.end < self.maze.columns(), (width, 0), (0, 1), height),
            (rows.end < self.maze.rows(), (width, height), (-1, 0), width),
            (columns.start > 0, (0, height), (0, -1), height),
        ];
        sides.into_iter().fold(Group::new(), |edges, (is_cut, (x, y), (dx, dy), length)| {
            if !is_cut {
                return edges
                    .add(path("border", format!("M{x} {y}l{} {}", dx * length, dy * length)));
            }
            // Going clockwise, each tooth points away from the map.
            let tooth =
                format!("l{} {} {} {}", 5 * (dx + dy), 5 * (dy - dx), 5 * (dx - dy), 5 * (dy + dx));
            edges.add(path("cut", format!("M{x} {y}{}", tooth.repeat(length as usize / 10))))
        })
    }

    /// How many squares there are across, and down.
    pub(super) fn squares(&self) -> (usize, usize) {
        (
            self.window.columns.len().div_ceil(self.block),
            self.window.rows.len().div_ceil(self.block),
        )
    }

    /// The class of a square, unless it is left white.
    fn look(&self, row: usize, column: usize) -> Option<&'static str> {
        let row = self.window.rows.start + row * self.block;
        let column = self.window.columns.start + column * self.block;
        if self.block > 1 {
            return self.look_of_block(row, column);
        }
        match self.maze.cell(Point::new(row, column)) {
            Cell::Wall => Some("wall"),
            Cell::Exit => Some("exit"),
            Cell::Trap(kind) if self.known.contains(&(kind, true)) => Some("harmful"),
            Cell::Trap(kind) if !self.known.contains(&(kind, false)) => Some("unknown"),
            _ => None,
        }
    }

    /// An exit if the block has one, and otherwise darker the more of it is wall.
    fn look_of_block(&self, top: usize, left: usize) -> Option<&'static str> {
        let rows = self.maze.cells().chunks(self.maze.columns()).skip(top).take(self.block);
        let cells = rows.flat_map(|row| &row[left..row.len().min(left + self.block)]);
        if cells.clone().any(|&cell| cell == Cell::Exit) {
            return Some("exit");
        }
        let (walls, all) =
            (cells.clone().filter(|&&cell| cell == Cell::Wall).count(), cells.count());
        [None, Some("shade1"), Some("shade2"), Some("shade3")][(3 * walls).div_ceil(all)]
    }
}
