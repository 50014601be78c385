//! The graph once some kinds are known to be harmless.
//!
//! Safe nodes that touch merge into a *region*; the other traps stay. Both are *places*. They are
//! numbered by the least damage that reaches them if every other trap hurts, which no real walk can
//! beat, so the places that matter after some loss of health are a prefix.

use state_encoding::Mask32;

use crate::belief::{Belief, State};
use crate::budget::{Budget, Buffer};
use crate::error::SolveError;
use crate::graph::Graph;
use crate::position::{Node, Place};

/// Every region that touches an exit.
pub(super) const OUT: Place = 0;
pub(super) const UNREACHED: Place = Place::MAX;

/// A trap that is not known to be harmless.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trap {
    pub(super) node: Node,
    pub(super) place: Place,
    /// The places next to it, each once: first the regions that are not `OUT`.
    links: [Place; 4],
    link_count: u8,
    region_count: u8,
}

impl Trap {
    #[inline]
    pub(super) fn links(&self) -> &[Place] {
        &self.links[..self.link_count.into()]
    }

    #[inline]
    pub(super) fn regions(&self) -> &[Place] {
        &self.links[..self.region_count.into()]
    }
}

/// How many of each thing can be reached within some damage.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reach {
    pub(super) places: usize,
    pub(super) traps: usize,
    pub(super) kept: usize,
}

pub(super) struct Places<'a> {
    pub(super) of_node: Buffer<'a, Place>,
    pub(super) traps: Buffer<'a, Trap>,
    /// The regions that a discovery can end in: `OUT`, and those with a trap of a learnt kind.
    pub(super) kept: Buffer<'a, Place>,
    reach: Buffer<'a, Reach>,
    len: usize,
    region: Buffer<'a, Node>,
}

impl<'a> Places<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self {
            of_node: budget.buffer(),
            traps: budget.buffer(),
            kept: budget.buffer(),
            reach: budget.buffer(),
            len: 0,
            region: budget.buffer(),
        }
    }

    #[inline]
    pub(super) fn within(&self, damage: usize) -> Reach {
        self.reach[damage.min(self.reach.len() - 1)]
    }

    /// Finds the places with the `learnt` kinds harmless. Sets `kept_of` to the index in `kept`
    /// for each node of a kept region.
    pub(super) fn find(
        &mut self,
        graph: &Graph<'_>,
        root: State,
        past_exit: bool,
        learnt: Mask32,
        kept_of: &mut [u32],
    ) -> Result<(), SolveError> {
        let belief = Belief { unknown: root.belief.unknown - learnt, ..root.belief };
        self.of_node.clear();
        self.of_node.resize(graph.len(), UNREACHED)?;
        self.of_node[Node::EXIT.index()] = OUT;
        self.traps.clear();
        self.reach.clear();
        self.kept.clear();
        self.kept.push(OUT)?;
        self.len = 1;

        let mut look_around = |this: &mut Self, node| {
            for &next in graph.links(node) {
                if this.of_node[next.index()] != UNREACHED {
                } else if belief.is_safe(graph.kind(next)) {
                    this.add_region(graph, belief, learnt, next, kept_of)?;
                } else {
                    this.add_trap(next)?;
                }
            }
            Ok(())
        };
        look_around(self, root.node)?;
        if past_exit {
            look_around(self, Node::EXIT)?;
        }
        let mut done = 0;
        loop {
            let traps = self.traps.len();
            self.reach.push(Reach { places: self.len, traps, kept: self.kept.len() })?;
            if done == traps || self.reach.len() == root.health.into() {
                break;
            }
            (done..traps).try_for_each(|trap| look_around(self, self.traps[trap].node))?;
            done = traps;
        }
        self.link_traps(graph, belief);
        Ok(())
    }

    #[inline]
    fn add_trap(&mut self, node: Node) -> Result<(), SolveError> {
        let place = self.len as Place;
        self.len += 1;
        self.of_node[node.index()] = place;
        self.traps.push(Trap { node, place, links: [OUT; 4], link_count: 0, region_count: 0 })
    }

    fn add_region(
        &mut self,
        graph: &Graph<'_>,
        belief: Belief,
        learnt: Mask32,
        first: Node,
        kept_of: &mut [u32],
    ) -> Result<(), SolveError> {
        let place = self.len as Place;
        self.len += 1;
        self.of_node[first.index()] = place;
        self.region.clear();
        self.region.push(first)?;
        let (mut done, mut is_out, mut is_kept) = (0, false, false);
        while let Some(&node) = self.region.get(done) {
            done += 1;
            is_kept |= learnt.contains(graph.kind(node));
            for &next in graph.links(node) {
                is_out |= next == Node::EXIT;
                if self.of_node[next.index()] != UNREACHED {
                } else if belief.is_safe(graph.kind(next)) {
                    self.of_node[next.index()] = place;
                    self.region.push(next)?;
                } else {
                    self.add_trap(next)?;
                }
            }
        }
        if is_out {
            self.region
                .iter()
                .for_each(|node| (self.of_node[node.index()], kept_of[node.index()]) = (OUT, 0));
        } else if is_kept {
            self.region.iter().for_each(|node| kept_of[node.index()] = self.kept.len() as u32);
            self.kept.push(place)?;
        }
        Ok(())
    }

    fn link_traps(&mut self, graph: &Graph<'_>, belief: Belief) {
        for trap in self.traps.iter_mut() {
            for &next in graph.links(trap.node) {
                let place = self.of_node[next.index()];
                if place != UNREACHED && !trap.links().contains(&place) {
                    trap.links[usize::from(trap.link_count)] = place;
                    if place != OUT && belief.is_safe(graph.kind(next)) {
                        trap.links.swap(trap.region_count.into(), trap.link_count.into());
                        trap.region_count += 1;
                    }
                    trap.link_count += 1;
                }
            }
        }
    }
}
