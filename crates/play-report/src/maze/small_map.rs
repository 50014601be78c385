//! One step's map in SVG. Every distinction is made by shape or lightness, so none needs colour.

use std::fmt::Write;

use maze_solver::{Cell, Maze, Point};
use svg::node::element::{Circle, Group, Path, Rectangle, Text};

use super::outline::Shown;
use super::window::{Window, departures};

/// Below this scale, in percent, harmless traps lose their letters and the walk is bolder.
const DENSE: usize = 70;
/// A cell's side, before the map is scaled to fit.
const CELL: usize = 20;

pub(super) const STYLE: &str = "\
.map text{font:bold 13px sans-serif;text-anchor:middle}
.frame{fill:none;stroke:#999}
.wall{fill:#333}
.unknown{fill:#d4d4d4}
.harmful{fill:url(#hatch);stroke:#000}
.walk{fill:none;stroke:#0b6bcb;stroke-opacity:.45;stroke-width:7;stroke-linecap:round;stroke-linejoin:round}
.dense .walk{stroke-opacity:.8;stroke-width:11}
.from{fill:#0b6bcb;fill-opacity:.45}
.to{fill:none;stroke:#000;stroke-width:2}";

/// The map, as large as fits a box of that `size`, centred in it.
pub(super) fn draw(maze: &Maze, shown: &Shown<'_>, window: &Window, size: (usize, usize)) -> Group {
    let corner = |point: Point| {
        ((point.column() - window.columns.start) * CELL, (point.row() - window.rows.start) * CELL)
    };
    let centre = |point| (corner(point).0 + CELL / 2, corner(point).1 + CELL / 2);
    let points = || {
        window
            .rows
            .clone()
            .flat_map(|row| window.columns.clone().map(move |column| Point::new(row, column)))
    };
    let class_of = |point| match maze.cell(point) {
        Cell::Wall => "wall",
        Cell::Trap(kind) if shown.known.contains(&(kind, true)) => "harmful",
        Cell::Trap(kind) if !shown.known.contains(&(kind, false)) => "unknown",
        _ => "floor",
    };

    let (width, height) = (window.columns.len() * CELL, window.rows.len() * CELL);
    let percent = (size.0 * 100 / width).min(size.1 * 100 / height).min(160);
    let (left, top) = ((size.0 - width * percent / 100) / 2, (size.1 - height * percent / 100) / 2);
    let mut map = Group::new()
        .set("class", if percent < DENSE { "map dense" } else { "map" })
        .set(
            "transform",
            format!("translate({left} {top}) scale({}.{:02})", percent / 100, percent % 100),
        )
        .add(Rectangle::new().set("class", "frame").set("width", width).set("height", height));
    for class in ["wall", "unknown", "harmful"] {
        let cells = points().filter(|&point| class_of(point) == class).map(corner);
        let squares: String =
            cells.map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")).collect();
        if !squares.is_empty() {
            map = map.add(Path::new().set("class", class).set("d", squares));
        }
    }

    let step = shown.step;
    let (mut walk, mut pen_down) = (String::new(), false);
    for point in departures(step).map(|(point, _)| point).chain([step.to()]) {
        if window.contains(point) {
            let (x, y) = centre(point);
            let _ = write!(walk, "{}{x} {y}", if pen_down { 'L' } else { 'M' });
        }
        pen_down = window.contains(point);
    }
    map = map.add(Path::new().set("class", "walk").set("d", walk));
    for (class, point, radius) in [("from", step.from(), 8), ("to", step.to(), 9)] {
        if window.contains(point) {
            map = map.add(
                Circle::new()
                    .set("class", class)
                    .set("cx", centre(point).0)
                    .set("cy", centre(point).1)
                    .set("r", radius),
            );
        }
    }
    let has_letter = |&point: &Point| match maze.cell(point) {
        Cell::Wall | Cell::Floor => false,
        Cell::Trap(_) => percent >= DENSE || class_of(point) != "floor",
        Cell::Start | Cell::Exit => true,
    };
    points().filter(has_letter).fold(map, |map, point| {
        map.add(
            Text::new(maze.cell(point).symbol())
                .set("x", centre(point).0)
                .set("y", centre(point).1 + 5),
        )
    })
}
