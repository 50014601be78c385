//! The values for one set of harmless kinds.
//!
//! A region's row is the value of being in it, and a trap's is the value of stepping onto it. A trap
//! depends only on one health less and on a finished subtable, so one pass for each health is enough.

use pulp::bytemuck::{Zeroable, cast_slice_mut};
use state_encoding::{Mask32, PowerSet, Table};

use super::lanes::{Lanes, Layout};
use super::links::link;
use super::moves::MoveValues;
use super::regions::{RegionFinder, Tier};
use super::rows::{Rows, raise, stand_hurt, step_on};
use super::store::{Store, Stored, StoredTier};
use super::vectors::{Lane, Vectors};
use crate::budget::{Budget, Buffer, Lease};
use crate::context::{Stage, Work};
use crate::error::SolveError;
use crate::graph::state::{Belief, Health, Weight};
use crate::graph::table;
use crate::maze::cell::MAX_KINDS;

/// Stored rows come from main memory, so each is asked for this many traps before it is needed.
const LOOK_AHEAD: usize = 4;

/// What is needed to solve the subtables of one tier.
pub(super) struct SubtableSolver<'a, 'b, T, V> {
    pub(super) vectors: V,
    pub(super) tier: Tier<'b>,
    pub(super) lanes: &'b Lanes<'a>,
    /// The vectors in a row, by health wasted.
    pub(super) widths: &'b [usize],
    /// The subtables with one more harmless kind, and how their rows lie.
    pub(super) later: &'b StoredTier<'a, T>,
    pub(super) later_layout: &'b Layout<'a>,
    pub(super) stage: &'b Stage<'a>,
    /// The work to report for each subtable.
    pub(super) work: Work,
}

/// For each open kind: which lanes have it, and the subtable in which it is harmless.
type Discoveries<'b, T> = [Option<(&'b [u16], Stored<'b, T>)>; MAX_KINDS];

impl<'a, T: Lane, V: Vectors<T>> SubtableSolver<'a, '_, T, V> {
    /// Adds the subtable with the `learnt` kinds harmless to `store`. `moves`, if given, gets the value
    /// of each place with no kind found harmful.
    #[inline(always)]
    pub(super) fn solve(
        &self,
        learnt: Mask32,
        scratch: &mut Scratch<'a, T, V>,
        store: &mut Store<'a, T>,
        mut moves: Option<&mut MoveValues<'a>>,
    ) -> Result<(), SolveError> {
        let Tier { graph, scope, layout, .. } = self.tier;
        let open = scope.root.belief.unknown - learnt;
        self.weigh(open, scratch);
        scratch.finder.spread(self.tier, learnt, store.stored_at.grow_by(graph.len(), 0)?)?;
        link(&mut scratch.finder, graph, moves.is_some(), &mut scratch.offered)?;
        // A vector that starts at the last lane must have something to read.
        let stored = store.values.grow_by(scratch.finder.places.stored + V::LANES, T::default())?;
        if let Some(moves) = moves.as_deref_mut() {
            moves.prepare(&scratch.finder.places, scope.spare)?;
        }
        let mut discoveries: Discoveries<'_, T> = [None; _];
        for (index, kind) in open.members().enumerate() {
            let rank = learnt.with(kind).compress(scope.root.belief.unknown).rank();
            discoveries[kind] =
                Some((self.lanes.having(index), self.later.subtable(rank as usize)));
        }

        for trap in scratch.finder.places.traps.iter_mut() {
            if let Some((_, later)) = discoveries[graph.kind(trap.node)] {
                trap.unhurt_at = later.stored_at[trap.node.index()];
            }
        }

        let top = scratch.finder.places.highest_toll + scope.spare;
        let healths = 1..=scope.root.health.min(top);
        let work = self.work / Work::from(*healths.end());
        for health in healths {
            let widest = self.widths[usize::from((top - health).min(scope.spare - 1))];
            std::mem::swap(&mut scratch.rows, &mut scratch.weaker);
            scratch.rows.prepare(scratch.finder.places.healths.len(), widest)?;
            self.fill(health, &discoveries, scratch);

            let Scratch { finder: RegionFinder { places, .. }, rows, .. } = &*scratch;
            let (traps, regions) = places.near(health, scope);
            for region in regions {
                let wasted = places.wasted(region.place, health, scope);
                if let (Some(start), Some(wasted)) = (region.stored_at, wasted) {
                    let row = rows.lanes(region.place, layout.len(wasted));
                    stored[start as usize + layout.start(wasted)..][..row.len()]
                        .copy_from_slice(row);
                }
            }
            if let Some(moves) = moves.as_deref_mut() {
                let traps = traps.iter().map(|trap| trap.place);
                for place in traps.chain(regions.iter().map(|region| region.place)) {
                    moves.set(place, health, rows.lanes::<T>(place, 1)[0].into());
                }
            }
            self.stage.advance(work)?;
        }
        Ok(())
    }

    /// Makes the row of each place where `health` matters.
    #[inline(always)]
    fn fill(
        &self,
        health: Health,
        discoveries: &Discoveries<'_, T>,
        scratch: &mut Scratch<'a, T, V>,
    ) {
        let (vectors, Tier { graph, scope, .. }) = (self.vectors, self.tier);
        let Scratch {
            finder: RegionFinder { places, .. }, rows, weaker, entering, hurt, out, ..
        } = scratch;
        let (traps, regions) = places.near(health, scope);
        for region in regions {
            let Some(wasted) = places.wasted(region.place, health, scope) else { continue };
            let row = rows.get_mut(region.place, self.widths[wasted]);
            if region.is_out {
                row.copy_from_slice(&out[..row.len()]);
            } else {
                row.fill(Zeroable::zeroed());
            }
        }
        for (index, trap) in traps.iter().enumerate() {
            let Some(wasted) = places.wasted(trap.place, health, scope) else { continue };
            let entering = &mut entering[..self.widths[wasted]];
            match (discoveries[graph.kind(trap.node)], places.ways_on(trap, health - 1)) {
                (Some((having, later)), ways) => {
                    let start = self.later_layout.start(wasted);
                    let unhurt = &later.values[trap.unhurt_at as usize + start..];
                    let soon = traps.get(index + LOOK_AHEAD).unwrap_or(trap);
                    let soon =
                        discoveries[graph.kind(soon.node)].map_or(unhurt.as_ptr(), |(_, later)| {
                            later.values.as_ptr().wrapping_add(soon.unhurt_at as usize + start)
                        });
                    if let Some([a, b, c, d]) = ways {
                        let having = &having[..self.widths[wasted + 1]];
                        let row = |place| weaker.get(place, having.len());
                        stand_hurt(vectors, hurt, [row(a), row(b), row(c), row(d)], having);
                        step_on(vectors, entering, Some(hurt), unhurt, having, soon);
                    } else {
                        step_on(vectors, entering, None, unhurt, having, soon);
                    }
                }
                // The root already knows that the kind is harmful.
                (None, ways) => {
                    entering.fill(Zeroable::zeroed());
                    for place in ways.into_iter().flatten() {
                        raise(vectors, entering, weaker.get(place, entering.len()));
                    }
                }
            }
            if trap.is_read {
                rows.get_mut(trap.place, entering.len()).copy_from_slice(entering);
            }
            // A region's row is no longer than its trap's, and is cleared before it first matters.
            for &region in &trap.links[..trap.region_count.into()] {
                raise(vectors, rows.get_mut(region, entering.len()), entering);
            }
        }
    }

    /// Makes the row of `OUT`.
    #[inline(always)]
    fn weigh(&self, open: Mask32, scratch: &mut Scratch<'a, T, V>) {
        let Scratch { weights: (weights, _), out, .. } = scratch;
        let worlds = Belief { unknown: open, ..self.tier.scope.root.belief }.worlds();
        for (weight, world) in weights.values_mut().iter_mut().zip(worlds) {
            *weight = self.tier.graph.weights()[world];
        }
        weights.sum_supersets();
        for (lane, &set) in cast_slice_mut(out).iter_mut().zip(self.lanes.sets.iter()) {
            *lane = T::narrow(weights[set]);
        }
    }
}

/// One thread's working space.
pub(super) struct Scratch<'a, T: Lane, V: Vectors<T>> {
    pub(super) finder: RegionFinder<'a>,
    /// By region, the kinds that some listed trap lets the player learn.
    pub(super) offered: Buffer<'a, Mask32>,
    /// The rows at this health, and at one less.
    pub(super) rows: Rows<'a, V::Vector>,
    pub(super) weaker: Rows<'a, V::Vector>,
    /// One trap's row, and its part that follows harm.
    pub(super) entering: Buffer<'a, V::Vector>,
    pub(super) hurt: Buffer<'a, T>,
    /// For each set of open kinds, the weight of the worlds in which at least those are harmful.
    pub(super) weights: (Table<PowerSet, Weight>, Lease<'a>),
    /// The same by lane, which is the row of `OUT`.
    pub(super) out: Buffer<'a, V::Vector>,
}

impl<'a, T: Lane, V: Vectors<T>> Scratch<'a, T, V> {
    pub(super) fn new(
        nodes: usize,
        open: usize,
        lanes: usize,
        budget: &'a Budget,
    ) -> Result<Self, SolveError> {
        let width = lanes.div_ceil(V::LANES);
        Ok(Self {
            finder: RegionFinder::new(nodes, budget)?,
            offered: budget.buffer(),
            rows: Rows::new(budget),
            weaker: Rows::new(budget),
            entering: budget.filled(width, Zeroable::zeroed())?,
            hurt: budget.filled((width + 1) * V::LANES, T::default())?,
            weights: table(open, 0, budget)?,
            out: budget.filled(width, Zeroable::zeroed())?,
        })
    }
}
