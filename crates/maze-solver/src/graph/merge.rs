//! Decides which cells are one node, and links the nodes.
//!
//! Connected floor is one node, since walking on it is free and reveals nothing. A step between two
//! traps that touch the same floor is never needed, as the way round over the floor costs the same.
//! A trap with only such neighbours is *lone*: all that matters is its kind and the floors that it
//! touches, so lone traps that agree in those are one node too. A whole wall of traps often is.

use crate::budget::{Budget, Buffer};
use crate::error::SolveError;
use crate::graph::state::Node;
use crate::maze::Maze;
use crate::maze::cell::{Cell, CellIndex, MAX_KINDS};

/// Floor counts as one more kind, which is always harmless.
pub(super) const FLOOR: u8 = MAX_KINDS as u8;

const UNSEEN: Node = Node(u32::MAX);
/// A cell that can be reached, but has no node yet.
const MET: Node = Node(u32::MAX - 1);

/// The floors next to a trap, in order, then `UNSEEN`.
type Floors = [Node; 4];

pub(super) struct Merged<'a> {
    pub(super) nodes: Buffer<'a, Node>,
    pub(super) kinds: Buffer<'a, u8>,
    pub(super) link_starts: Buffer<'a, u32>,
    pub(super) links: Buffer<'a, Node>,
}

/// Nodes are numbered floors first, then lone traps, then the other traps.
pub(super) fn merge<'a>(maze: &Maze, budget: &'a Budget) -> Result<Merged<'a>, SolveError> {
    let (mut nodes, floor_count) = number_floors(maze, budget)?;
    let mut kinds = budget.filled(floor_count as usize, FLOOR)?;
    let kind_at = |cell: CellIndex| match maze.cells()[cell as usize] {
        Cell::Trap(kind) => kind.index() as u8,
        _ => FLOOR,
    };
    let floors_at = |nodes: &[Node], cell| {
        let mut floors: Floors = [UNSEEN; 4];
        for (_, next) in maze.moves(cell) {
            let next = nodes[next as usize];
            if next.0 < floor_count && !floors.contains(&next) {
                floors[3] = next;
                floors.sort_unstable();
            }
        }
        floors
    };

    let (mut lone, mut others) = (budget.buffer(), budget.buffer());
    for (cell, _) in (0..).zip(nodes.iter()).filter(|&(_, &node)| node == MET) {
        let floors = floors_at(&nodes, cell);
        let shares_floor = |next| {
            floors_at(&nodes, next).iter().any(|floor| *floor != UNSEEN && floors.contains(floor))
        };
        if floors[0] != UNSEEN
            && maze.moves(cell).all(|(_, next)| nodes[next as usize] != MET || shares_floor(next))
        {
            lone.push(((kind_at(cell), floors), cell))?;
        } else {
            others.push(cell)?;
        }
    }
    lone.sort_unstable();
    let alike = || lone.chunk_by(|a, b| a.0 == b.0);
    for alike in alike() {
        alike.iter().for_each(|&(_, cell)| nodes[cell as usize] = Node(kinds.len() as u32));
        kinds.push(kind_at(alike[0].1))?;
    }
    let first_other = kinds.len() as u32;
    for &cell in others.iter() {
        nodes[cell as usize] = Node(kinds.len() as u32);
        kinds.push(kind_at(cell))?;
    }

    // Every link touches a trap, so the traps' cells find them all.
    let each_link = |visit: &mut dyn FnMut(Node, Node)| {
        for cell in alike().map(|alike| alike[0].1).chain(others.iter().copied()) {
            let (trap, mut seen) = (nodes[cell as usize], [UNSEEN; 4]);
            for (direction, next) in maze.moves(cell) {
                let next = nodes[next as usize];
                if next.0 < floor_count && !seen.contains(&next) {
                    visit(trap, next);
                    visit(next, trap);
                } else if trap.0.min(next.0) >= first_other {
                    visit(trap, next);
                }
                seen[direction as usize] = next;
            }
        }
    };
    // A counting sort: count each node's links, sum the counts to ends, and fill from the ends down.
    let mut link_starts = budget.filled(kinds.len() + 1, 0_u32)?;
    each_link(&mut |from, _| link_starts[from.index()] += 1);
    let mut total = 0;
    for end in link_starts.iter_mut() {
        total += *end;
        *end = total;
    }
    let mut links = budget.filled(total as usize, UNSEEN)?;
    each_link(&mut |from, to| {
        link_starts[from.index()] -= 1;
        links[link_starts[from.index()] as usize] = to;
    });
    Ok(Merged { nodes, kinds, link_starts, links })
}

/// Gives a node to the floor that can be reached, leaves such traps `MET`, and counts the nodes.
fn number_floors<'a>(
    maze: &Maze,
    budget: &'a Budget,
) -> Result<(Buffer<'a, Node>, u32), SolveError> {
    let is_trap = |cell: CellIndex| matches!(maze.cells()[cell as usize], Cell::Trap(_));
    let (mut nodes, mut count) = (budget.filled(maze.cells().len(), UNSEEN)?, Node::EXIT.0 + 1);
    let (mut waiting, mut stretch) =
        (budget.filled(1, maze.index_of(maze.start()) as CellIndex)?, budget.buffer());
    while let Some(first) = waiting.pop() {
        if nodes[first as usize] < MET {
            continue;
        }
        let (node, is_floor) = (Node(count), !is_trap(first));
        nodes[first as usize] = if is_floor { node } else { MET };
        stretch.clear();
        stretch.push(first)?;
        let mut done = 0;
        while let Some(&cell) = stretch.get(done) {
            done += 1;
            for (_, next) in maze.moves(cell) {
                let label = &mut nodes[next as usize];
                if *label >= MET && is_floor && !is_trap(next) {
                    *label = node;
                    stretch.push(next)?;
                } else if *label == UNSEEN {
                    *label = MET;
                    waiting.push(next)?;
                }
            }
        }
        if stretch.iter().any(|&cell| maze.cells()[cell as usize] == Cell::Exit) {
            stretch.iter().for_each(|&cell| nodes[cell as usize] = Node::EXIT);
        } else {
            count += u32::from(is_floor);
        }
    }
    Ok((nodes, count))
}
