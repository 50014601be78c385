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
use super::places::{Gamble, Places};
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

/// Stored rows come from main memory, so each is asked for this many steps before it is needed.
const LOOK_AHEAD: usize = 8;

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

/// For each open kind: which lanes have it, and the subtable in which it is harmless. Both are empty
/// for other kinds.
type Discoveries<'b, T> = [(&'b [u16], Stored<'b, T>); MAX_KINDS];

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
        let Tier { graph, scope, .. } = self.tier;
        let open = scope.root.belief.unknown - learnt;
        let mut discoveries: Discoveries<'_, T> = [(&[], Stored::default()); _];
        for (index, kind) in open.members().enumerate() {
            let rank = learnt.with(kind).compress(scope.root.belief.unknown).rank();
            discoveries[kind] =
                (self.lanes.having(index), later.subtable(rank as usize, graph.len()));
        }
        let places = &mut scratch.finder.places;
        for trap in places.traps.iter_mut() {
            let (_, later) = discoveries[usize::from(trap.kind)];
            trap.unhurt_at = later.stored_at.get(trap.node.index()).copied().unwrap_or(0);
        }
        places.list_gambles()?;
        // Each lies on another page, and the processor can look up several pages at once.
        for gamble in places.gambles.iter() {
            self.vectors.prefetch(address(&discoveries, gamble.kind, gamble.unhurt_at as usize));
        }
        if let Some(moves) = moves.as_deref_mut() {
            moves.prepare(places, scope.spare)?;
        }
        if moves.is_some() || scratch.finder.found_exit(graph) {
            self.weigh(open, scratch);
        }

        let top = scratch.finder.places.highest_toll + scope.spare;
        let healths = 1..=scope.root.health.min(top);
        let work = self.work / Work::from(*healths.end());
        // `stored` is in main memory too, and is fetched a little with each trap.
        let (first, line) = (stored.as_ptr(), WIDEST / size_of::<T>());
        let mut unwritten = (0..stored.len()).step_by(line).map(move |at| first.wrapping_add(at));
        for health in healths.clone() {
            let widest = self.widths[usize::from((top - health).min(scope.spare - 1))];
            // The first rows are the longest. They always go in the same buffer, to keep the other small.
            if health > 1 || scratch.rows.len() < scratch.weaker.len() {
                std::mem::swap(&mut scratch.rows, &mut scratch.weaker);
            }
            scratch.rows.prepare(scratch.finder.places.row_count(health), widest)?;
            self.begin_regions(health, scratch);
            if health == 1 {
                self.fill_weakest(&discoveries, scratch);
            } else {
                self.fill(health, &discoveries, scratch, &mut unwritten);
                // A health late, so that there has been time to fetch `stored`.
                self.store(health - 1, &scratch.finder.places, &scratch.weaker, stored);
            }

            if let Some(moves) = moves.as_deref_mut() {
                let Scratch { finder: RegionFinder { places, .. }, rows, .. } = &*scratch;
                let (regions, row) = (places.regions_near(health, scope), places.rows(health));
                let traps = places.traps_near(health, scope).iter().map(|trap| trap.place);
                for place in traps.chain(regions.iter().map(|region| region.place)) {
                    if places.wasted(place, health, scope).is_some() {
                        moves.set(place, health, rows.lanes::<T>(row(place), 1)[0].into());
                    }
                }
            }
            self.stage.advance(work)?;
        }
        self.store(*healths.end(), &scratch.finder.places, &scratch.rows, stored);
        Ok(())
    }

    /// Gives each region the row that it would have with no traps around it.
    #[inline(always)]
    fn begin_regions(&self, health: Health, scratch: &mut Scratch<'a, T, V>) {
        let Scratch { finder: RegionFinder { places, .. }, rows, out, .. } = scratch;
        let (scope, row_of) = (self.tier.scope, places.rows(health));
        for region in places.regions_near(health, scope) {
            let Some(wasted) = places.wasted(region.place, health, scope) else { continue };
            let row = rows.get_mut(row_of(region.place), self.widths[wasted]);
            if region.is_out {
                row.copy_from_slice(&out[..row.len()]);
            } else {
                row.fill(Zeroable::zeroed());
            }
        }
    }

    /// Makes the rows for a health of 1.
    #[inline(always)]
    fn fill_weakest(&self, discoveries: &Discoveries<'_, T>, scratch: &mut Scratch<'a, T, V>) {
        let Scratch { finder: RegionFinder { places, .. }, rows, .. } = scratch;
        let (vectors, scope, row_of) = (self.vectors, self.tier.scope, places.rows(1));
        let width = self.widths[usize::from(scope.spare - 1)];
        for (index, gamble @ &Gamble { kind, unhurt_at }) in places.gambles.iter().enumerate() {
            let (having, later) = discoveries[usize::from(kind)];
            let soon = places.gambles.get(index + LOOK_AHEAD).unwrap_or(gamble);
            let soon = address(discoveries, soon.kind, soon.unhurt_at as usize);
            let discovery = Discovery { having, unhurt: &later.values[unhurt_at as usize..], soon };
            step_on_or_die(vectors, rows.get_mut(places.regions.len() + index, width), discovery);
        }
        for trap in places.traps_near(1, scope) {
            if places.wasted(trap.place, 1, scope).is_some() {
                for side in trap.first_offers.members() {
                    let (mut regions, row) = rows.split(row_of(trap.place), width);
                    raise(vectors, regions.get_mut(row_of(trap.links[side]), width), row);
                }
            }
        }
    }

    /// Makes the rows for a greater `health`, at the places where it matters.
    #[inline(always)]
    fn fill(
        &self,
        health: Health,
        discoveries: &Discoveries<'_, T>,
        scratch: &mut Scratch<'a, T, V>,
        unwritten: &mut impl Iterator<Item = *const T>,
    ) {
        let (vectors, scope) = (self.vectors, self.tier.scope);
        let Scratch { finder: RegionFinder { places, .. }, rows, weaker, hurt, .. } = scratch;
        let (row_of, weaker_row_of) = (places.rows(health), places.rows(health - 1));
        let traps = places.traps_near(health, scope);
        for (index, trap) in traps.iter().enumerate() {
            let Some(wasted) = places.wasted(trap.place, health, scope) else { continue };
            let ways = places.ways_on(trap, health - 1);
            let raised = if ways.is_some() { trap.regions } else { trap.first_offers };
            if raised.is_empty() & !trap.is_read {
                continue;
            }
            unwritten.by_ref().take(4).for_each(|line| vectors.prefetch(line));
            let width = self.widths[wasted];
            let (mut regions, row) = rows.split(row_of(trap.place), width);
            let way = |place, width| weaker.get(weaker_row_of(place), width);
            let (having, later) = discoveries[usize::from(trap.kind)];
            if !having.is_empty() {
                let start = self.later_layout.start(wasted);
                let unhurt = &later.values[trap.unhurt_at as usize + start..];
                let soon = traps.get(index + LOOK_AHEAD).unwrap_or(trap);
                let soon = address(discoveries, soon.kind, soon.unhurt_at as usize + start);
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
                raise(vectors, regions.get_mut(row_of(trap.links[side]), width), row);
            }
        }
    }

    /// Copies the rows at `health` of the regions in which a discovery can end.
    #[inline(always)]
    fn store(
        &self,
        health: Health,
        places: &Places<'_>,
        rows: &Rows<'_, V::Vector>,
        stored: &mut [T],
    ) {
        let (Tier { scope, layout, .. }, row_of) = (self.tier, places.rows(health));
        for region in places.regions_near(health, scope) {
            let wasted = places.wasted(region.place, health, scope);
            if let (Some(start), Some(wasted)) = (region.stored_at, wasted) {
                let row = rows.lanes(row_of(region.place), layout.len(wasted));
                stored[start as usize + layout.start(wasted)..][..row.len()].copy_from_slice(row);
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

/// Where a lane lies in the subtable with `kind` harmless. It is only good for fetching ahead.
#[inline(always)]
fn address<T>(discoveries: &Discoveries<'_, T>, kind: u8, lane: usize) -> *const T {
    discoveries[usize::from(kind)].1.values.as_ptr().wrapping_add(lane)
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
