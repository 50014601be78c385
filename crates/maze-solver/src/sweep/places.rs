//! The places of one subtable: regions of safe nodes, and the traps between them.

use state_encoding::Mask8;

use super::scope::{Healths, Scope};
use crate::budget::{Budget, Buffer};
use crate::error::SolveError;
use crate::graph::state::{Health, Node, Place};

/// The exit's own region.
pub(super) const OUT: Place = 0;
pub(super) const UNREACHED: Place = Place::MAX;

/// Places are sorted by their toll in bands this wide, so that each health looks at few that have no
/// row for it, and a map with no toll to speak of needs no sorting.
const BAND: Health = 8;

/// A trap that is not known to be harmless.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trap {
    pub(super) node: Node,
    pub(super) kind: u8,
    pub(super) place: Place,
    /// Where to go on from it. One is repeated to make four. If nothing is in reach it is the trap
    /// itself, which is never a better way on.
    pub(super) links: [Place; 4],
    /// The links that are regions whose rows it can raise. A region that is out has the most already.
    pub(super) regions: Mask8,
    /// Those of them to which no earlier trap offers its kind. Where harm is fatal, the traps of one
    /// kind around a region are all worth the same, so the first does for all.
    pub(super) first_offers: Mask8,
    /// Whether anything reads its row. Most traps only raise their regions.
    pub(super) is_read: bool,
    /// Where its region's rows start in the subtable where its kind is harmless.
    pub(super) unhurt_at: u32,
}

/// A step onto a trap with the last point of health. It is worth only what follows if the kind is
/// harmless, so the traps of one kind that would then lie in one region share a row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Gamble {
    pub(super) kind: u8,
    pub(super) unhurt_at: u32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Region {
    pub(super) place: Place,
    /// Whether it touches an exit.
    pub(super) is_out: bool,
    /// Where its rows start in the stored subtable, if a discovery can end in it.
    pub(super) stored_at: Option<u32>,
}

pub(super) struct Places<'a> {
    pub(super) of_node: Buffer<'a, Place>,
    /// By place.
    pub(super) healths: Buffer<'a, Healths>,
    /// By place, the regions first. The traps that nothing reads share the last, to spare the cache.
    rows: Buffer<'a, u32>,
    row_count: usize,
    /// The same for a health of 1, where the regions are followed by the gambles.
    weakest_rows: Buffer<'a, u32>,
    pub(super) gambles: Buffer<'a, Gamble>,
    pub(super) traps: Buffer<'a, Trap>,
    pub(super) regions: Buffer<'a, Region>,
    /// The lanes of the stored subtable.
    pub(super) stored: usize,
    pub(super) highest_toll: Health,
    /// Whether every toll is zero, as it is until some kind is known to be harmful.
    is_free: bool,
}

impl<'a> Places<'a> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self {
            of_node: budget.buffer(),
            healths: budget.buffer(),
            rows: budget.buffer(),
            row_count: 0,
            weakest_rows: budget.buffer(),
            gambles: budget.buffer(),
            traps: budget.buffer(),
            regions: budget.buffer(),
            stored: 0,
            highest_toll: 0,
            is_free: true,
        }
    }

    pub(super) fn number_rows(&mut self) -> Result<(), SolveError> {
        self.rows.resize(self.healths.len(), 0)?;
        let mut count = 0;
        for region in self.regions.iter() {
            (self.rows[region.place as usize], count) = (count, count + 1);
        }
        let last = count + self.traps.iter().filter(|trap| trap.is_read).count() as u32;
        for trap in self.traps.iter() {
            self.rows[trap.place as usize] = if trap.is_read { count } else { last };
            count += u32::from(trap.is_read);
        }
        self.row_count = last as usize + 1;
        Ok(())
    }

    /// Lists the gambles, once each trap has its `unhurt_at`.
    pub(super) fn list_gambles(&mut self) -> Result<(), SolveError> {
        self.gambles.clear();
        self.weakest_rows.clear();
        self.weakest_rows.extend_from_slice(&self.rows)?;
        // The latest gamble with each hash. One that is pushed out is only listed again.
        let mut latest = [u32::MAX; 256];
        for &Trap { kind, unhurt_at, place, is_read, first_offers, .. } in self.traps.iter() {
            if self.healths[place as usize].contains(1) & (is_read | !first_offers.is_empty()) {
                let gamble = Gamble { kind, unhurt_at };
                let hash = (unhurt_at ^ u32::from(kind) << 20).wrapping_mul(0x9e37_79b9) >> 24;
                let index = &mut latest[hash as usize];
                if self.gambles.get(*index as usize) != Some(&gamble) {
                    *index = self.gambles.len() as u32;
                    self.gambles.push(gamble)?;
                }
                self.weakest_rows[place as usize] = self.regions.len() as u32 + *index;
            }
        }
        Ok(())
    }

    pub(super) fn row_count(&self, health: Health) -> usize {
        if health == 1 { self.regions.len() + self.gambles.len() } else { self.row_count }
    }

    /// Tells the row of a place at `health`.
    #[inline(always)]
    pub(super) fn rows(&self, health: Health) -> impl Fn(Place) -> usize {
        let rows: &[u32] = if health == 1 { &self.weakest_rows } else { &self.rows };
        move |place| rows[place as usize] as usize
    }

    pub(super) fn sort_by_toll(&mut self) {
        let Self { healths, traps, regions, .. } = self;
        let worst = healths.iter().map(|healths| healths.toll).max().unwrap_or(0);
        let tolls =
            healths.iter().filter(|healths| !healths.is_empty()).map(|healths| healths.toll);
        (self.highest_toll, self.is_free) =
            (if worst == 0 { 0 } else { tolls.max().unwrap_or(0) }, worst == 0);
        if worst >= BAND {
            let order = |place: Place| (healths[place as usize].toll / BAND, place);
            traps.sort_unstable_by_key(|trap| order(trap.place));
            regions.sort_unstable_by_key(|region| order(region.place));
        }
    }

    /// The traps where `health` matters, and a few more.
    #[inline]
    pub(super) fn traps_near(&self, health: Health, scope: Scope) -> &[Trap] {
        self.near(&self.traps, |trap| trap.place, health, scope)
    }

    /// The same for the regions.
    #[inline]
    pub(super) fn regions_near(&self, health: Health, scope: Scope) -> &[Region] {
        self.near(&self.regions, |region| region.place, health, scope)
    }

    #[inline]
    fn near<'b, T>(
        &self,
        all: &'b [T],
        place: impl Fn(&T) -> Place,
        health: Health,
        scope: Scope,
    ) -> &'b [T] {
        if self.is_free {
            return all;
        }
        let band = |item: &T| self.healths[place(item) as usize].toll / BAND;
        let before = |end| all.partition_point(|item| band(item) < end);
        &all[before(health.saturating_sub(scope.spare) / BAND)..before(health.div_ceil(BAND))]
    }

    /// How much a player at `place` with `health` has wasted, if that health matters there.
    #[inline(always)]
    pub(super) fn wasted(&self, place: Place, health: Health, scope: Scope) -> Option<usize> {
        let healths = self.healths[place as usize];
        healths.contains(health).then(|| scope.wasted(healths, health))
    }

    /// The trap's links from which `health` is enough to get out, if there are any. One is repeated
    /// to make four, which costs less than a loop of uncertain length.
    #[inline(always)]
    pub(super) fn ways_on(&self, trap: &Trap, health: Health) -> Option<[Place; 4]> {
        if self.is_free {
            return (health > 0).then_some(trap.links);
        }
        let is_way = |place: Place| self.healths[place as usize].contains(health);
        let first = *trap.links.iter().find(|&&place| is_way(place))?;
        let [a, b, c, d] = trap.links;
        let or_first = |place| if is_way(place) { place } else { first };
        Some([or_first(a), or_first(b), or_first(c), or_first(d)])
    }
}
