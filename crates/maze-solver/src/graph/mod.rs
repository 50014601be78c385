//! The map as a graph, with the cells that must have one value merged into one node.
//!
//! All floor that holds an exit is the same node. What the player could never reach is left out,
//! and the kinds that remain are renumbered, with the weights summed over the others.

mod merge;

use state_encoding::{Mask32, PowerSet, StateSpace, Table};

use crate::belief::{Belief, Weight};
use crate::budget::{Budget, Buffer, Lease};
use crate::{Cell, Direction, Maze, Point, SolveError};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(u32);

impl Node {
    pub(crate) const EXIT: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A node's renumbered kind. Floor counts as one more kind, which is always harmless.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ground(u8);

impl Ground {
    const FLOOR: Self = Self(Maze::MAX_KINDS as u8);

    fn of(cell: Cell) -> Self {
        if let Cell::Trap(kind) = cell { Self(kind.index() as u8) } else { Self::FLOOR }
    }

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
        let merge::Merged { nodes, mut grounds, link_starts, links } = merge::merge(maze, budget)?;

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
