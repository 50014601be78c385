//! Bounds from a player who is told the world.
//!
//! No real player survives a world in which that one dies, so the weight of the worlds that he
//! survives is a ceiling. And if one walk is survivable with all the harmful kinds of those worlds
//! together, a real player can take it blind, and the ceiling is the value.
//!
//! ```text
//! @A$B@, 1 health     harmful in the world      none   A   B   both
//!                     least damage from $         0    0   0    1      he survives the first three,
//!                                                                      but no one walk does
//! ```

use rayon::prelude::*;
use state_encoding::{Mask32, PowerSet, Table};

use super::relax::{self, Relaxation};
use crate::budget::{Buffer, Lease, unless_over_budget};
use crate::context::{Context, Stage, Work};
use crate::error::SolveError;
use crate::graph::flood::Flood;
use crate::graph::state::{Belief, Health, Node, State, Weight};
use crate::graph::{Graph, table};

const BATCHES: usize = 32;

/// The work of one node in one world.
fn node_work(graph: &Graph<'_>) -> Work {
    if graph.len() <= relax::MOST_NODES { 4 } else { 15 }
}

pub(crate) struct Ceilings<'a> {
    graph: &'a Graph<'a>,
    /// Each world's row of `damage`. Worlds of weight zero have none.
    rows: Table<PowerSet, Option<u32>>,
    _rows_lease: Lease<'a>,
    damage: Buffer<'a, Health>,
}

fn possible_worlds(graph: &Graph<'_>) -> impl Iterator<Item = Mask32> {
    graph.weights().iter().filter(|&(_, &weight)| weight > 0).map(|(world, _)| world)
}

impl<'a> Ceilings<'a> {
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
        let fill = |(worlds, rows)| fill_rows(context, &stage, most_health, worlds, rows);
        // The batches do not depend on the threads, so one thread never needs more memory than several.
        let batch = worlds.len().div_ceil(if threaded { BATCHES } else { 1 });
        let batch = batch.next_multiple_of(worlds_at_once(graph));
        let is_filled = threaded && {
            let batches = worlds.par_chunks(batch).zip(damage.par_chunks_mut(batch * graph.len()));
            unless_over_budget(batches.try_for_each(fill))?.is_some()
        };
        if !is_filled {
            for (worlds, rows) in worlds.chunks(batch).zip(damage.chunks_mut(batch * graph.len())) {
                fill_rows(context, &stage, most_health, worlds, rows)?;
            }
        }
        Ok(Self { graph, rows, _rows_lease, damage })
    }

    /// The ceiling of `state`, and whether it is known to be the value.
    pub(super) fn ceiling(&self, state: State) -> (Weight, bool) {
        // The tables count the step onto the node, which has been paid.
        let health = state.health + Health::from(state.belief.hurts(self.graph.kind(state.node)));
        let survives =
            |world| self.row(world).is_some_and(|damage| damage[state.node.index()] < health);
        let (mut ceiling, mut all_harmful) = (0, Mask32::EMPTY);
        for world in state.belief.worlds().filter(|&world| survives(world)) {
            ceiling += self.graph.weights()[world];
            all_harmful |= world;
        }
        (ceiling, ceiling == 0 || survives(all_harmful))
    }

    /// Adds to each unknown trap the ceiling of stepping onto it with `health`.
    pub(super) fn rate(&self, belief: Belief, health: Health, traps: &mut [(Weight, Node)]) {
        for world in belief.worlds() {
            let (Some(damage), weight) = (self.row(world), self.graph.weights()[world]) else {
                continue;
            };
            for (ceiling, trap) in traps.iter_mut() {
                *ceiling += if damage[trap.index()] < health { weight } else { 0 };
            }
        }
    }

    #[inline]
    fn row(&self, world: Mask32) -> Option<&[Health]> {
        self.rows[world].map(|row| &self.damage[row as usize * self.graph.len()..])
    }
}

/// Fills a row for each of `worlds`: by relaxation where that settles, and otherwise by a flood.
fn fill_rows(
    Context { graph, budget, .. }: Context<'_>,
    stage: &Stage<'_>,
    most_health: Health,
    worlds: &[Mask32],
    rows: &mut [Health],
) -> Result<(), SolveError> {
    let (mut flood, group) = (Flood::new(graph, budget)?, worlds_at_once(graph));
    let mut relaxation =
        (group > 1).then(|| Relaxation::new(graph, &mut flood, budget)).transpose()?;
    for (worlds, rows) in worlds.chunks(group).zip(rows.chunks_mut(group * graph.len())) {
        let has_settled =
            relaxation.as_mut().is_some_and(|it| it.measure(worlds, most_health, rows));
        if !has_settled {
            for (&world, row) in worlds.iter().zip(rows.chunks_mut(graph.len())) {
                flood.measure(Belief::certain(world), most_health, row)?;
            }
        }
        stage.advance(rows.len() as Work * node_work(graph))?;
    }
    Ok(())
}

fn worlds_at_once(graph: &Graph<'_>) -> usize {
    if graph.len() <= relax::MOST_NODES { relax::LANES } else { 1 }
}
