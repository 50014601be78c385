//! Cell-by-cell iteration to a fixed point. It shares nothing with the solver, and is its oracle.

use std::collections::BTreeMap;

use crate::{Cell, Direction, Maze, Point};

/// For each kind, whether it is harmful, if that is known.
pub(crate) type Known = Vec<Option<bool>>;

pub(crate) struct Reference<'a> {
    maze: &'a Maze,
    values: BTreeMap<(Known, usize), Vec<u64>>,
}

impl<'a> Reference<'a> {
    pub(crate) fn new(maze: &'a Maze) -> Self {
        Self { maze, values: BTreeMap::new() }
    }

    pub(crate) fn mass(&self, known: &Known) -> u64 {
        let agrees =
            |world: usize| (0..known.len()).all(|kind| known[kind] != Some(world >> kind & 1 == 0));
        self.maze
            .weights()
            .iter()
            .enumerate()
            .filter(|&(world, _)| agrees(world))
            .map(|(_, weight)| weight)
            .sum()
    }

    /// The weight of the worlds survived from standing at `point`.
    pub(crate) fn standing(&mut self, known: &Known, health: usize, point: Point) -> u64 {
        if health == 0 {
            return 0;
        }
        let (key, columns) = ((known.clone(), health), self.maze.columns());
        if !self.values.contains_key(&key) {
            self.values.insert(key.clone(), vec![0; self.maze.cells().len()]);
            let mut changed = true;
            while std::mem::take(&mut changed) {
                for index in 0..self.maze.cells().len() {
                    let from = Point::new(index / columns, index % columns);
                    let best = Direction::ALL
                        .map(|way| self.entering(known, health, from.step(way)))
                        .into_iter()
                        .max()
                        .unwrap();
                    changed |=
                        std::mem::replace(&mut self.values.get_mut(&key).unwrap()[index], best)
                            != best;
                }
            }
        }
        self.values[&key][point.row() * columns + point.column()]
    }

    /// The weight of the worlds survived by stepping onto `point`.
    pub(crate) fn entering(&mut self, known: &Known, health: usize, point: Point) -> u64 {
        match self.maze.cell(point) {
            Cell::Wall => 0,
            Cell::Exit => self.mass(known),
            Cell::Floor | Cell::Start => self.standing(known, health, point),
            Cell::Trap(kind) => {
                let outcomes = [false, true]
                    .into_iter()
                    .filter(|&harmful| known[kind.index()] != Some(!harmful));
                outcomes
                    .map(|harmful| {
                        let mut known = known.clone();
                        known[kind.index()] = Some(harmful);
                        self.standing(&known, health - usize::from(harmful), point)
                    })
                    .sum()
            }
        }
    }
}
