//! Bounds from a player who is told the world.
//!
//! No real player survives a world in which that one dies, so the weight of the worlds that he
//! survives is a ceiling. And if one walk is survivable with all the harmful kinds of those worlds
//! together, a real player can take it blind, and the ceiling is the value.

use rayon::prelude::*;
use state_encoding::{Mask32, PowerSet, Table};

use super::relax::{self, Relaxation};
use crate::belief::{Belief, Health, State, Weight};
use crate::budget::{Lease, unless_over_budget};
use crate::buffer::Buffer;
use crate::context::Context;
use crate::error::SolveError;
use crate::flood::Flood;
use crate::graph::{Graph, table};
use crate::position::Node;
use crate::progress::Work;

const BATCHES: usize = 32;

/// The work of one node in one world.
fn node_work(graph: &Graph<'_>) -> Work {
    if graph.len() <= relax::MOST_NODES { 4 } else { 15 }
}

pub(crate) struct Clairvoyance<'a> {
    graph: &'a Graph<'a>,
    /// Each world's row of `damage`. Worlds of weight zero have none.
    rows: Table<PowerSet, Option<u32>>,
    _rows_lease: Lease<'a>,
    damage: Buffer<'a, Health>,
}

fn possible_worlds(graph: &Graph<'_>) -> impl Iterator<Item = Mask32> {
    graph.weights().iter().filter(|&(_, &weight)| weight > 0).map(|(world, _)| world)
}

impl<'a> Clairvoyance<'a> {
    /// The work and the bytes of making the tables.
    pub(crate) fn cost(graph: &Graph<'_>) -> (Work, u64) {
        let entries = possible_worlds(graph).count() as u64 * graph.len() as u64;
        (entries * node_work(graph), entries * size_of::<Health>() as u64)
    }

    pub(crate) fn new(context: Context<'a>, most_health: Health) -> Result<Self, SolveError> {
        let Context { graph, budget, thresholds, .. } = context;
        let threaded = Self::cost(graph).0 >= thresholds.shared_work;
        let (mut rows, _rows_lease) =
            table(graph.weights().space().universe().len(), None, budget)?;
        let mut worlds = budget.buffer();
        possible_worlds(graph).try_for_each(|world| worlds.push(world))?;
        worlds.iter().zip(0..).for_each(|(&world, row)| rows[world] = Some(row));
        let mut damage = budget.filled(worlds.len().saturating_mul(graph.len()), 0)?;

        let stage = context.stage(Self::cost(graph).0);
        let is_small = graph.len() <= relax::MOST_NODES;
        let group = if is_small { relax::LANES } else { 1 };
        let measure = |flood: &mut Result<Flood<'a>, SolveError>,
                       (worlds, damage): (&[Mask32], &mut [Health])| {
            let flood = flood.as_mut().map_err(|error| error.clone())?;
            let mut relaxation =
                is_small.then(|| Relaxation::new(graph, flood, budget)).transpose()?;
            for (worlds, damage) in worlds.chunks(group).zip(damage.chunks_mut(group * graph.len()))
            {
                if !relaxation
                    .as_mut()
                    .is_some_and(|relaxation| relaxation.measure(worlds, most_health, damage))
                {
                    for (&world, damage) in worlds.iter().zip(damage.chunks_mut(graph.len())) {
                        flood.measure(Belief::certain(world), most_health, damage)?;
                    }
                }
                stage.advance(damage.len() as Work * node_work(graph))?;
            }
            Ok(())
        };
        // The batches do not depend on the threads, so one thread never needs more memory than several.
        let batch =
            worlds.len().div_ceil(if threaded { BATCHES } else { 1 }).next_multiple_of(group);
        let rows_a_batch = batch * graph.len();
        let flood = || Flood::new(graph, budget);
        let shared = || {
            worlds
                .par_chunks(batch)
                .zip(damage.par_chunks_mut(rows_a_batch))
                .try_for_each_init(flood, measure)
        };
        if unless_over_budget(threaded.then(shared).transpose())?.flatten().is_none() {
            worlds
                .chunks(batch)
                .zip(damage.chunks_mut(rows_a_batch))
                .try_for_each(|batch| measure(&mut flood(), batch))?;
        }
        Ok(Self { graph, rows, _rows_lease, damage })
    }

    /// The ceiling of `state`, and whether it is known to be the value.
    pub(super) fn ceiling(&self, state: State) -> (Weight, bool) {
        // The tables count the step onto the node, which has been paid.
        let health = state.health + Health::from(state.belief.hurts(self.graph.kind(state.node)));
        let survives =
            |world| self.row(world).is_some_and(|damage| damage[state.node.index()] < health);
        let (mut ceiling, mut worst) = (0, Mask32::EMPTY);
        for world in state.belief.worlds().filter(|&world| survives(world)) {
            ceiling += self.graph.weights()[world];
            worst |= world;
        }
        (ceiling, ceiling == 0 || survives(worst))
    }

    /// Adds to each door the ceiling of stepping onto it with `health`.
    pub(super) fn rate(&self, belief: Belief, health: Health, doors: &mut [(Weight, Node)]) {
        for world in belief.worlds() {
            let (Some(damage), weight) = (self.row(world), self.graph.weights()[world]) else {
                continue;
            };
            for (ceiling, door) in doors.iter_mut() {
                *ceiling += if damage[door.index()] < health { weight } else { 0 };
            }
        }
    }

    #[inline]
    fn row(&self, world: Mask32) -> Option<&[Health]> {
        self.rows[world].map(|row| &self.damage[row as usize * self.graph.len()..])
    }
}
