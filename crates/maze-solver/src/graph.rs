//! The map as a graph: a node for each trap, and one for each stretch of connected floor.
//!
//! Walking within a stretch is free and reveals nothing, so all its cells have one value. Every
//! stretch with an exit is the same node. What the player could never reach is left out, and the
//! kinds that remain are renumbered, with the weights summed over the others.

use state_encoding::{Mask32, PowerSet, StateSpace, Table};

use crate::belief::{Belief, Weight};
use crate::budget::{Budget, Buffer, Lease};
use crate::{Cell, Direction, Maze, Point, SolveError};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(u32);

impl Node {
    pub(crate) const EXIT: Self = Self(0);
    const NONE: Self = Self(u32::MAX);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A node's renumbered kind. Floor counts as one more kind, which is always harmless.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Ground(u8);

impl Ground {
    const FLOOR: Self = Self(Maze::MAX_KINDS as u8);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// A cell's index in reading order.
pub(crate) type Spot = u32;

/// The moves from `spot` that stay on the map and off the walls, in reading order.
#[inline]
pub(crate) fn moves(maze: &Maze, spot: Spot) -> impl Iterator<Item = (Direction, Spot)> {
    let (columns, cells) = (maze.columns() as Spot, maze.cells());
    let column = spot % columns;
    let off = |edge: bool, next: Spot| if edge { Spot::MAX } else { next };
    let next = [
        spot.wrapping_sub(columns),
        off(column == 0, spot.wrapping_sub(1)),
        off(column + 1 == columns, spot + 1),
        spot + columns,
    ];
    Direction::ALL
        .into_iter()
        .zip(next)
        .filter(|&(_, next)| cells.get(next as usize).is_some_and(|&cell| cell != Cell::Wall))
}

pub(crate) fn spot_of(maze: &Maze, point: Point) -> Spot {
    (point.row() * maze.columns() + point.column()) as Spot
}

pub(crate) fn point_of(maze: &Maze, spot: Spot) -> Point {
    Point::new(spot as usize / maze.columns(), spot as usize % maze.columns())
}

pub(crate) struct Graph<'a> {
    nodes: Buffer<'a, Node>,
    grounds: Buffer<'a, Ground>,
    /// Node `i`'s links start at `link_starts[i]`, and end where the next one's start.
    link_starts: Buffer<'a, u32>,
    links: Buffer<'a, Node>,
    weights: Table<PowerSet, Weight>,
    _weights_lease: Lease<'a>,
}

impl<'a> Graph<'a> {
    pub(crate) fn new(maze: &Maze, budget: &'a Budget) -> Result<Self, SolveError> {
        let (nodes, mut grounds, traps) = label(maze, budget)?;
        let (link_starts, links) = link(maze, &nodes, &grounds, &traps, budget)?;

        let kinds = grounds
            .iter()
            .map(|ground| ground.index())
            .collect::<Mask32>()
            .without(Ground::FLOOR.index());
        let mut renumbered = [Ground::FLOOR; Maze::MAX_KINDS + 1];
        kinds.members().zip(0..).for_each(|(kind, new)| renumbered[kind] = Ground(new));
        grounds.iter_mut().for_each(|ground| *ground = renumbered[ground.index()]);
        let (mut weights, _weights_lease) = table(kinds.len(), 0, budget)?;
        for (world, weight) in subsets(maze.kinds()).states().zip(maze.weights()) {
            weights[world.compress(kinds)] += weight;
        }
        Ok(Self { nodes, grounds, link_starts, links, weights, _weights_lease })
    }

    pub(crate) fn len(&self) -> usize {
        self.grounds.len()
    }

    /// The node of a cell that the player can reach.
    #[inline]
    pub(crate) fn node_at(&self, spot: Spot) -> Node {
        self.nodes[spot as usize]
    }

    #[inline]
    pub(crate) fn ground(&self, node: Node) -> Ground {
        self.grounds[node.index()]
    }

    #[inline]
    pub(crate) fn links(&self, node: Node) -> &[Node] {
        &self.links
            [self.link_starts[node.index()] as usize..self.link_starts[node.index() + 1] as usize]
    }

    pub(crate) fn weights(&self) -> &Table<PowerSet, Weight> {
        &self.weights
    }

    /// The weight of all the worlds that `belief` allows.
    pub(crate) fn mass(&self, belief: Belief) -> Weight {
        belief.worlds().map(|world| self.weights[world]).sum()
    }
}

pub(crate) fn subsets(kinds: usize) -> PowerSet {
    PowerSet::new(kinds).expect("sixteen kinds fit a mask")
}

/// A table with an entry for each set of so many kinds.
pub(crate) fn table<T: Clone>(
    kinds: usize,
    value: T,
    budget: &Budget,
) -> Result<(Table<PowerSet, T>, Lease<'_>), SolveError> {
    let bytes = (subsets(kinds).len() * size_of::<T>()) as u64;
    let lease = budget.lease(bytes)?;
    Ok((Table::new(subsets(kinds), value).map_err(|_| SolveError::OutOfMemory { bytes })?, lease))
}

/// Each cell's node, each node's ground, and the cells of the traps.
type Labels<'a> = (Buffer<'a, Node>, Buffer<'a, Ground>, Buffer<'a, Spot>);

fn label<'a>(maze: &Maze, budget: &'a Budget) -> Result<Labels<'a>, SolveError> {
    // Marks a cell that has been met but has no node yet.
    const MET: Node = Node(u32::MAX - 1);
    let mut nodes = budget.filled(maze.cells().len(), Node::NONE)?;
    let mut grounds = budget.filled(1, Ground::FLOOR)?;
    let (mut traps, mut stretch) = (budget.buffer(), budget.buffer());
    let is_trap = |spot: Spot| matches!(maze.cells()[spot as usize], Cell::Trap(_));

    let mut waiting = budget.filled(1, spot_of(maze, maze.start()))?;
    while let Some(first) = waiting.pop() {
        if nodes[first as usize] < MET {
            continue;
        }
        let mut node = Node(grounds.len() as u32);
        stretch.clear();
        stretch.push(first)?;
        nodes[first as usize] = node;
        let mut done = 0;
        while let Some(&spot) = stretch.get(done) {
            done += 1;
            for (_, next) in moves(maze, spot) {
                let label = &mut nodes[next as usize];
                if *label >= MET && !is_trap(first) && !is_trap(next) {
                    *label = node;
                    stretch.push(next)?;
                } else if *label == Node::NONE {
                    *label = MET;
                    waiting.push(next)?;
                }
            }
        }
        if let Cell::Trap(_) = maze.cells()[first as usize] {
            traps.push(first)?;
        } else if stretch.iter().any(|&spot| maze.cells()[spot as usize] == Cell::Exit) {
            node = Node::EXIT;
            stretch.iter().for_each(|&spot| nodes[spot as usize] = node);
            continue;
        }
        grounds.push(match maze.cells()[first as usize] {
            Cell::Trap(kind) => Ground(kind.index() as u8),
            _ => Ground::FLOOR,
        })?;
    }
    Ok((nodes, grounds, traps))
}

/// Every link touches a trap, so the traps' cells find them all.
fn link<'a>(
    maze: &Maze,
    nodes: &[Node],
    grounds: &[Ground],
    traps: &[Spot],
    budget: &'a Budget,
) -> Result<(Buffer<'a, u32>, Buffer<'a, Node>), SolveError> {
    let each_link = |visit: &mut dyn FnMut(Node, Node)| {
        for &spot in traps {
            let (trap, mut seen) = (nodes[spot as usize], [Node::NONE; 4]);
            for (direction, next) in moves(maze, spot) {
                let next = nodes[next as usize];
                if !seen.contains(&next) {
                    visit(trap, next);
                    if grounds[next.index()] == Ground::FLOOR {
                        visit(next, trap);
                    }
                }
                seen[direction as usize] = next;
            }
        }
    };
    let mut starts = budget.filled(grounds.len() + 1, 0_u32)?;
    each_link(&mut |from, _| starts[from.index()] += 1);
    let mut total = 0;
    for end in starts.iter_mut() {
        total += *end;
        *end = total;
    }
    let mut links = budget.filled(total as usize, Node::NONE)?;
    each_link(&mut |from, to| {
        starts[from.index()] -= 1;
        links[starts[from.index()] as usize] = to;
    });
    Ok((starts, links))
}
