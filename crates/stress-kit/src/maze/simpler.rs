use maze_solver::{Cell, Direction, Maze};
use state_encoding::{Mask32, PowerSet, StateSpace};

use super::draft::{Draft, trap};
use crate::shrink::cuts;

type Edit = Box<dyn Fn(&mut Draft)>;

/// An edit that loses the start, or every possible world, makes no maze and is passed over.
pub(super) fn mazes(maze: &Maze) -> impl Iterator<Item = Maze> {
    let mut edits: Vec<Edit> = Vec::new();
    for cut in cuts(maze.rows()) {
        edits.push(Box::new(move |draft| drop(draft.grid.drain(cut.clone()))));
    }
    for cut in cuts(maze.columns()) {
        edits.push(Box::new(move |draft| {
            draft.grid.iter_mut().for_each(|row| drop(row.drain(cut.clone())))
        }));
    }
    for kind in (0..maze.kinds()).rev().filter(|_| maze.kinds() > 1) {
        for (instead, harmful) in
            [(Cell::Floor, false), (Cell::Wall, true), (Cell::Floor, true), (Cell::Wall, false)]
        {
            edits.push(Box::new(move |draft| drop_kind(draft, kind, instead, harmful)));
        }
    }
    if maze.health() > 1 {
        edits.push(Box::new(|draft| draft.health -= 1));
    }
    for divisor in [1000, 10, 2] {
        edits.push(Box::new(move |draft| {
            draft.weights.iter_mut().for_each(|weight| *weight = weight.div_ceil(divisor))
        }));
    }
    // Traps become floor, and floor becomes wall, so that only what matters is left to see.
    for cut in cuts(maze.cells().len()) {
        for instead in [Cell::Wall, Cell::Floor] {
            let cut = cut.clone();
            edits.push(Box::new(move |draft| {
                let cells = draft.cells().take(cut.end).skip(cut.start);
                cells
                    .filter(|cell| !matches!(cell, Cell::Start | Cell::Wall))
                    .for_each(|cell| *cell = instead);
            }));
        }
    }
    edits.push(Box::new(move_start));
    for world in 0..maze.weights().len() {
        for lower in [|_| 0, |weight: u64| weight.min(1), |weight| weight / 2] {
            edits.push(Box::new(move |draft| draft.weights[world] = lower(draft.weights[world])));
        }
    }
    edits.into_iter().filter_map(move |edit| {
        let mut draft = Draft::of(maze);
        edit(&mut draft);
        draft.maze().filter(|simpler| simpler != maze)
    })
}

/// Keeps the worlds in which `kind` is `harmful`, and renames the later kinds.
fn drop_kind(draft: &mut Draft, kind: usize, instead: Cell, harmful: bool) {
    for cell in draft.cells() {
        *cell = match *cell {
            Cell::Trap(other) if other.index() == kind => instead,
            Cell::Trap(other) if other.index() > kind => trap(other.index() - 1).unwrap_or(instead),
            cell => cell,
        };
    }
    let Ok(worlds) = PowerSet::new(draft.weights.len().ilog2() as usize) else { return };
    let mut worlds = worlds.states();
    draft
        .weights
        .retain(|_| worlds.next().is_some_and(|world: Mask32| world.contains(kind) == harmful));
}

/// A start with one way on moves along it, and leaves a wall, so that its row or column can go.
fn move_start(draft: &mut Draft) {
    let Some(maze) = draft.maze() else { return };
    let around = Direction::ALL.map(|way| maze.start().step(way));
    if let [next] =
        around.into_iter().filter(|&point| maze.cell(point) != Cell::Wall).collect::<Vec<_>>()[..]
    {
        draft.grid[maze.start().row()][maze.start().column()] = Cell::Wall;
        draft.grid[next.row()][next.column()] = Cell::Start;
    }
}
