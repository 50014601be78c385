//! The values for one set of harmless kinds.
//!
//! A region's row is the value of being in it, and a trap's is the value of stepping onto it. A trap
//! depends only on one health less and on a finished subtable, so one pass for each health is enough.

use std::marker::PhantomData;

use pulp::bytemuck::{Zeroable, cast_slice_mut};
use state_encoding::{Mask32, PowerSet, Table};

use super::lanes::{Lanes, Layout};
use super::links::link;
use super::moves::MoveValues;
use super::regions::{RegionFinder, Tier};
use super::rows::{Discovery, Rows, raise, step_on, step_on_or_die};
use super::store::{Later, Stored};
use super::vectors::{Lane, Vectors, WIDEST};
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
    pub(super) lane: PhantomData<T>,
    pub(super) tier: Tier<'b>,
    pub(super) lanes: &'b Lanes<'a>,
    /// The vectors in a row, by health wasted.
    pub(super) widths: &'b [usize],
    /// How the rows lie in the subtables with one more harmless kind.
    pub(super) later_layout: &'b Layout<'a>,
    pub(super) stage: &'b Stage<'a>,
    /// The work to report for each subtable.
    pub(super) work: Work,
}

/// For each open kind: which lanes have it, and the subtable in which it is harmless.
type Discoveries<'b, T> = [Option<(&'b [u16], Stored<'b, T>)>; MAX_KINDS];

impl<'a, T: Lane, V: Vectors<T>> SubtableSolver<'a, '_, T, V> {
    /// Fills `stored` with the subtable that has the `learnt` kinds harmless, whose places `scratch`
    /// has found. `moves`, if given, gets the value of each place with no kind found harmful.
    #[inline(never)]
    pub(super) fn solve(
        &self,
        learnt: Mask32,
        later: &Later<'_>,
        scratch: &mut Scratch<'a, T, V>,
        stored: &mut [T],
        moves: Option<&mut MoveValues<'a>>,
    ) -> Result<(), SolveError> {
        self.vectors.enable(
            #[inline(always)]
            || self.solve_enabled(learnt, later, scratch, stored, moves),
        )
    }

    #[inline(always)]
    fn solve_enabled(
        &self,
        learnt: Mask32,
        later: &Later<'_>,
        scratch: &mut Scratch<'a, T, V>,
        stored: &mut [T],
        mut moves: Option<&mut MoveValues<'a>>,
    ) -> Result<(), SolveError> {
        let Tier { graph, scope, layout, .. } = self.tier;
        let open = scope.root.belief.unknown - learnt;
        self.weigh(open, scratch);
        if let Some(moves) = moves.as_deref_mut() {
            moves.prepare(&scratch.finder.places, scope.spare)?;
        }
        let mut discoveries: Discoveries<'_, T> = [None; _];
        for (index, kind) in open.members().enumerate() {
            let rank = learnt.with(kind).compress(scope.root.belief.unknown).rank();
            discoveries[kind] =
                Some((self.lanes.having(index), later.subtable(rank as usize, graph.len())));
        }

        for trap in scratch.finder.places.traps.iter_mut() {
            if let Some((_, later)) = discoveries[graph.kind(trap.node)] {
                trap.unhurt_at = later.stored_at[trap.node.index()];
            }
        }

        let top = scratch.finder.places.highest_toll + scope.spare;
        let healths = 1..=scope.root.health.min(top);
        let work = self.work / Work::from(*healths.end());
        // `stored` is in main memory too, and is fetched a little with each trap.
        let (first, line) = (stored.as_ptr(), WIDEST / size_of::<T>());
        let mut unwritten = (0..stored.len()).step_by(line).map(move |at| first.wrapping_add(at));
        for health in healths {
            let widest = self.widths[usize::from((top - health).min(scope.spare - 1))];
            // The first rows are the longest. They always go in the same buffer, to keep the other small.
            if health > 1 || scratch.rows.len() < scratch.weaker.len() {
                std::mem::swap(&mut scratch.rows, &mut scratch.weaker);
            }
            scratch.rows.prepare(scratch.finder.places.row_count, widest)?;
            self.fill(health, &discoveries, scratch, &mut unwritten);

            let Scratch { finder: RegionFinder { places, .. }, rows, .. } = &*scratch;
            let (traps, regions) = places.near(health, scope);
            for region in regions {
                let wasted = places.wasted(region.place, health, scope);
                if let (Some(start), Some(wasted)) = (region.stored_at, wasted) {
                    let row = rows.lanes(places.row(region.place), layout.len(wasted));
                    stored[start as usize + layout.start(wasted)..][..row.len()]
                        .copy_from_slice(row);
                }
            }
            if let Some(moves) = moves.as_deref_mut() {
                let traps = traps.iter().map(|trap| trap.place);
                for place in traps.chain(regions.iter().map(|region| region.place)) {
                    moves.set(place, health, rows.lanes::<T>(places.row(place), 1)[0].into());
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
        unwritten: &mut impl Iterator<Item = *const T>,
    ) {
        let (vectors, Tier { graph, scope, .. }) = (self.vectors, self.tier);
        let Scratch { finder: RegionFinder { places, .. }, rows, weaker, hurt, out, .. } = scratch;
        let (traps, regions) = places.near(health, scope);
        for region in regions {
            let Some(wasted) = places.wasted(region.place, health, scope) else { continue };
            let row = rows.get_mut(places.row(region.place), self.widths[wasted]);
            if region.is_out {
                row.copy_from_slice(&out[..row.len()]);
            } else {
                row.fill(Zeroable::zeroed());
            }
        }
        for (index, trap) in traps.iter().enumerate() {
            let Some(wasted) = places.wasted(trap.place, health, scope) else { continue };
            let ways = places.ways_on(trap, health - 1);
            let raised = if ways.is_some() { trap.regions } else { trap.first_offers };
            if raised.is_empty() & !trap.is_read {
                continue;
            }
            unwritten.by_ref().take(4).for_each(|line| vectors.prefetch(line));
            let width = self.widths[wasted];
            let (mut regions, row) = rows.split(places.row(trap.place), width);
            let way = |place, width| weaker.get(places.row(place), width);
            if let Some((having, later)) = discoveries[graph.kind(trap.node)] {
                let start = self.later_layout.start(wasted);
                let unhurt = &later.values[trap.unhurt_at as usize + start..];
                let soon = traps.get(index + LOOK_AHEAD).unwrap_or(trap);
                let soon =
                    discoveries[graph.kind(soon.node)].map_or(unhurt.as_ptr(), |(_, later)| {
                        later.values.as_ptr().wrapping_add(soon.unhurt_at as usize + start)
                    });
                let discovery = Discovery { having, unhurt, soon };
                if let Some([a, b, c, d]) = ways {
                    let way = |place| way(place, self.widths[wasted + 1]);
                    step_on(vectors, row, [way(a), way(b), way(c), way(d)], discovery, hurt);
                } else {
                    step_on_or_die(vectors, row, discovery);
                }
            } else {
                // The root already knows that the kind is harmful.
                row.fill(Zeroable::zeroed());
                for place in ways.into_iter().flatten() {
                    raise(vectors, row, way(place, width));
                }
            }
            // A region's row is no longer than its trap's, and is cleared before it first matters.
            for side in raised.members() {
                raise(vectors, regions.get_mut(places.row(trap.links[side]), width), row);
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
    /// The part of one trap's row that follows harm.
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
            hurt: budget.filled((width + 1) * V::LANES, T::default())?,
            weights: table(open, 0, budget)?,
            out: budget.filled(width, Zeroable::zeroed())?,
        })
    }

    /// Finds the places with the `learnt` kinds harmless, and tells how many lanes they store.
    pub(super) fn find_places(
        &mut self,
        tier: Tier<'_>,
        learnt: Mask32,
        keep_all: bool,
    ) -> Result<usize, SolveError> {
        self.finder.spread(tier, learnt)?;
        link(&mut self.finder, tier.graph, keep_all, &mut self.offered)?;
        Ok(self.finder.places.stored)
    }
}
