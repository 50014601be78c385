//! Finds the regions and traps of one sheet.
//!
//! It spreads from the root by the least damage if every unsafe trap hurts, which no real walk can
//! beat. Whether a node is safe is a coin's toss to the processor, so the inner loop does not branch
//! on it: it writes each node to both lists, and counts it in one.

use std::array::from_fn;

use state_encoding::Mask32;

use super::lanes::Layout;
use super::places::{OUT, Places, Region, UNREACHED};
use super::scope::Scope;
use crate::belief::{Belief, Health};
use crate::budget::Budget;
use crate::buffer::Buffer;
use crate::error::SolveError;
use crate::graph::Graph;
use crate::position::{Node, Place};

/// The homes of nodes that are not yet found, and of a trap that touches no region.
const NEW_TRAP: Place = UNREACHED;
pub(super) const NEW_SAFE: Place = UNREACHED - 1;
pub(super) const HOMELESS: Place = UNREACHED - 2;

/// What the sheets of one tier have in common.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'b> {
    pub(super) graph: &'b Graph<'b>,
    pub(super) scope: Scope,
    pub(super) tolls: &'b [Health],
    pub(super) layout: &'b Layout,
}

pub(super) struct Survey<'a> {
    pub(super) places: Places<'a>,
    pub(super) belief: Belief,
    /// By node: its own region, or for a trap the first that it touches.
    pub(super) homes: Buffer<'a, Place>,
    /// The traps found are the first `trap_count`.
    pub(super) traps: Buffer<'a, Node>,
    pub(super) trap_count: usize,
    /// The nodes of the region being found.
    region: Buffer<'a, Node>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(nodes: usize, budget: &'a Budget) -> Result<Self, SolveError> {
        let mut places = Places::new(budget);
        places.of_node.resize(nodes, UNREACHED)?;
        Ok(Self {
            places,
            belief: Belief::certain(Mask32::EMPTY),
            homes: budget.filled(nodes, UNREACHED)?,
            traps: budget.filled(nodes, Node::EXIT)?,
            trap_count: 0,
            region: budget.filled(nodes, Node::EXIT)?,
        })
    }

    /// Numbers the places with the `learnt` kinds harmless, and lists the regions. Sets `stored_at`
    /// for the nodes of each region that is stored, but for those that are out, which are at 0.
    pub(super) fn spread(
        &mut self,
        terrain: Terrain<'_>,
        learnt: Mask32,
        stored_at: &mut [u32],
    ) -> Result<(), SolveError> {
        let Terrain { scope, layout, tolls, .. } = terrain;
        self.belief = Belief { unknown: scope.root.belief.unknown - learnt, ..scope.root.belief };
        let new: [Place; 32] =
            from_fn(|kind| if self.belief.is_safe(kind) { NEW_SAFE } else { NEW_TRAP });
        for (home, &kind) in self.homes.iter_mut().zip(terrain.graph.kinds()) {
            *home = new[usize::from(kind) % new.len()];
        }
        self.trap_count = 0;
        let places = &mut self.places;
        places.healths.clear();
        places.regions.clear();
        places.healths.push(scope.healths(0, 0))?;
        places.regions.push(Region { place: OUT, is_out: true, stored_at: Some(0) })?;
        places.stored = layout.end(0);
        (self.homes[Node::EXIT.index()], places.of_node[Node::EXIT.index()]) = (OUT, OUT);

        self.look_around(terrain, learnt, scope.root.node, 0, stored_at)?;
        if scope.past_exit {
            self.look_around(terrain, learnt, Node::EXIT, 0, stored_at)?;
        }
        let (mut done, mut damage) = (0, 0);
        while done < self.trap_count {
            let layer = std::mem::replace(&mut done, self.trap_count)..done;
            for index in layer {
                let trap = self.traps[index];
                let healths = scope.healths(tolls[trap.index()], damage);
                self.places.of_node[trap.index()] = self.places.healths.len() as Place;
                self.places.healths.push(healths)?;
                if !healths.is_empty() && damage + 1 < scope.root.health {
                    self.look_around(terrain, learnt, trap, damage + 1, stored_at)?;
                }
            }
            damage += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn look_around(
        &mut self,
        terrain: Terrain<'_>,
        learnt: Mask32,
        node: Node,
        damage: Health,
        stored_at: &mut [u32],
    ) -> Result<(), SolveError> {
        for &next in terrain.graph.links(node) {
            match self.homes[next.index()] {
                NEW_SAFE => self.add_region(terrain, learnt, next, damage, stored_at)?,
                NEW_TRAP => {
                    self.homes[next.index()] = HOMELESS;
                    self.traps[self.trap_count] = next;
                    self.trap_count += 1;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_region(
        &mut self,
        Terrain { graph, scope, layout, tolls }: Terrain<'_>,
        learnt: Mask32,
        first: Node,
        damage: Health,
        stored_at: &mut [u32],
    ) -> Result<(), SolveError> {
        let place = self.places.healths.len() as Place;
        let (len, is_out) = self.flood(graph, first, place);
        let (places, region) = (&mut self.places, &self.region[..len]);
        let has_learnt = region.iter().any(|&node| learnt.contains(graph.kind(node)));
        let healths = scope.healths(tolls[first.index()], damage);
        let mut start = None;
        if has_learnt && !is_out && !healths.is_empty() {
            let too_many = |_| SolveError::OutOfMemory { bytes: 4 * places.stored as u64 };
            start = Some(u32::try_from(places.stored).map_err(too_many)?);
            places.stored += layout.end(scope.wasted(healths, healths.most));
        }
        for node in region {
            (places.of_node[node.index()], stored_at[node.index()]) = (place, start.unwrap_or(0));
        }
        places.healths.push(healths)?;
        places.regions.push(Region { place, is_out, stored_at: start })
    }

    /// Gives the region of `first` its nodes and its traps. Tells its size, and if it touches an exit.
    #[inline(never)]
    fn flood(&mut self, graph: &Graph<'_>, first: Node, place: Place) -> (usize, bool) {
        let nodes = self.homes.len();
        let (homes, traps, region) =
            (&mut self.homes[..nodes], &mut self.traps[..nodes], &mut self.region[..nodes]);
        (homes[first.index()], region[0]) = (place, first);
        let (mut done, mut len, mut trap_count, mut lowest) = (0, 1, self.trap_count, place);
        while done < len {
            for &next in graph.links(region[done]) {
                let home = homes[next.index()];
                homes[next.index()] = home.min(place);
                lowest = lowest.min(home);
                (region[len], traps[trap_count]) = (next, next);
                len += usize::from(home == NEW_SAFE);
                trap_count += usize::from(home == NEW_TRAP);
            }
            done += 1;
        }
        self.trap_count = trap_count;
        (len, lowest == OUT)
    }
}
