//! Finds a step's walk, cell by cell.
//!
//! A longer walk can hurt less, so the breadth-first search may return to a cell, but only with less
//! damage than ever before: any other visit is beaten by the earlier one. Marks are made in the order
//! of their walks' moves, so the first to qualify is the one that the rule for ties names.

use crate::belief::{Health, State};
use crate::budget::{Budget, Buffer};
use crate::flood::{Flood, TOO_FAR};
use crate::graph::{Graph, Node, Spot, moves};
use crate::{Cell, Direction, Maze, SolveError};

/// A walk found, which holds until the walker's next search.
#[derive(Debug, Clone, Copy)]
pub(super) struct Walk {
    pub(super) end: Spot,
    pub(super) len: usize,
    pub(super) damage: Health,
    mark: usize,
}

/// One visit to a cell.
#[derive(Debug, Clone, Copy)]
struct Mark {
    spot: Spot,
    previous: u32,
    damage: Health,
    direction: Direction,
}

pub(super) struct Walker<'a> {
    budget: &'a Budget,
    flood: Flood<'a>,
    trail: Trail<'a>,
    /// For each cell, the moves to an exit if only walls stood in the way. Made when first needed.
    moves_to_exit: Buffer<'a, u32>,
    damage_to_exit: Buffer<'a, Health>,
}

impl<'a> Walker<'a> {
    pub(super) fn new(
        maze: &'a Maze,
        graph: &'a Graph<'a>,
        budget: &'a Budget,
    ) -> Result<Self, SolveError> {
        let least_damage = budget.filled(maze.cells().len(), TOO_FAR)?;
        Ok(Self {
            budget,
            flood: Flood::new(graph, budget)?,
            trail: Trail {
                maze,
                graph,
                marks: budget.buffer(),
                least_damage,
                ends: budget.buffer(),
            },
            moves_to_exit: budget.buffer(),
            damage_to_exit: budget.buffer(),
        })
    }

    /// The shortest walk that reaches an exit alive over known kinds, if there is one.
    pub(super) fn walk_to_exit(
        &mut self,
        state: State,
        from: Spot,
    ) -> Result<Option<Walk>, SolveError> {
        if !self.flood.can_escape(state)? {
            return Ok(None);
        }
        let Trail { maze, graph, .. } = self.trail;
        if self.moves_to_exit.is_empty() {
            self.moves_to_exit = count_moves_to_exit(maze, self.budget)?;
        }
        self.damage_to_exit.resize(graph.len(), TOO_FAR)?;
        self.flood.measure(state.belief, state.health, &mut self.damage_to_exit)?;

        // Return visits could fill a large map many times over. So walks that cannot get out alive
        // are dropped, and so are those longer than a limit, which grows until one gets through.
        let mut detour = 0;
        loop {
            let longest = self.moves_to_exit[from as usize] as usize + detour;
            let may_enter = |spot: Spot, len: usize, damage: Health| {
                len + self.moves_to_exit[spot as usize] as usize <= longest
                    && self.damage_to_exit[graph.node_at(spot).index()] < state.health - damage
            };
            if let Some(walk) = self.trail.search(state, from, may_enter, |_, _| Ok(true))? {
                return Ok(Some(walk));
            }
            detour = 8 * detour + 8;
        }
    }

    /// The shortest walk to an unknown trap that `is_best` accepts, given the health on arrival.
    pub(super) fn walk_to_door(
        &mut self,
        state: State,
        from: Spot,
        is_best: impl FnMut(Node, Health) -> Result<bool, SolveError>,
    ) -> Result<Option<Walk>, SolveError> {
        self.trail.search(state, from, |_, _, _| true, is_best)
    }

    /// The moves of `walk`, last first.
    pub(super) fn moves_back(&self, walk: Walk) -> impl Iterator<Item = Direction> {
        let marks = &self.trail.marks;
        std::iter::successors(Some(marks[walk.mark]), |mark| Some(marks[mark.previous as usize]))
            .map(|mark| mark.direction)
            .take(walk.len)
    }
}

struct Trail<'a> {
    maze: &'a Maze,
    graph: &'a Graph<'a>,
    marks: Buffer<'a, Mark>,
    least_damage: Buffer<'a, Health>,
    ends: Buffer<'a, Walk>,
}

impl Trail<'_> {
    /// `may_enter` gets a cell, the walk's length with it, and the damage before it.
    fn search(
        &mut self,
        state: State,
        from: Spot,
        may_enter: impl Fn(Spot, usize, Health) -> bool,
        mut accept: impl FnMut(Node, Health) -> Result<bool, SolveError>,
    ) -> Result<Option<Walk>, SolveError> {
        let Self { maze, graph, marks, least_damage, ends } = self;
        marks.iter().for_each(|mark| least_damage[mark.spot as usize] = TOO_FAR);
        marks.clear();
        marks.push(Mark { spot: from, previous: 0, damage: 0, direction: Direction::Up })?;
        least_damage[from as usize] = 0;
        let ground = |spot| graph.ground(graph.node_at(spot));
        let is_end = |spot: Spot| {
            maze.cells()[spot as usize] == Cell::Exit || state.belief.doubts(ground(spot))
        };

        let (mut level, mut len) = (0..1, 0);
        while !level.is_empty() {
            len += 1;
            for previous in level.clone() {
                let mark = marks[previous];
                for (direction, spot) in moves(maze, mark.spot).filter(|_| !is_end(mark.spot)) {
                    let damage = mark.damage + Health::from(state.belief.hurts(ground(spot)));
                    if damage < least_damage[spot as usize].min(state.health)
                        && may_enter(spot, len, mark.damage)
                    {
                        marks.push(Mark { spot, previous: previous as u32, damage, direction })?;
                        least_damage[spot as usize] = damage;
                    }
                }
            }
            // Of the new visits to one cell, only the least damaged stays.
            level = level.end..level.end;
            ends.clear();
            for new in level.start..marks.len() {
                let mark = marks[new];
                if mark.damage == least_damage[mark.spot as usize] {
                    if is_end(mark.spot) {
                        ends.push(Walk {
                            end: mark.spot,
                            len,
                            damage: mark.damage,
                            mark: level.end,
                        })?;
                    }
                    marks[level.end] = mark;
                    level.end += 1;
                }
            }
            marks.truncate(level.end);
            ends.sort_unstable_by_key(|walk| walk.end);
            for &walk in ends.iter() {
                if accept(graph.node_at(walk.end), state.health - walk.damage)? {
                    return Ok(Some(walk));
                }
            }
        }
        Ok(None)
    }
}

fn count_moves_to_exit<'a>(maze: &Maze, budget: &'a Budget) -> Result<Buffer<'a, u32>, SolveError> {
    let (mut counts, mut queue) = (budget.filled(maze.cells().len(), u32::MAX)?, budget.buffer());
    for (spot, _) in (0..).zip(maze.cells()).filter(|&(_, &cell)| cell == Cell::Exit) {
        counts[spot as usize] = 0;
        queue.push(spot)?;
    }
    let mut done = 0;
    while let Some(&spot) = queue.get(done) {
        done += 1;
        for (_, next) in moves(maze, spot) {
            if counts[next as usize] == u32::MAX {
                counts[next as usize] = counts[spot as usize] + 1;
                queue.push(next)?;
            }
        }
    }
    Ok(counts)
}
