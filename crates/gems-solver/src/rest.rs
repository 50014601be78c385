//! What is left of a game, in the form that the tables need.
//!
//! The cooker and the stones made depend only on which bags are empty, not on their order. So the
//! value of a set of emptied bags is a pair: the stones still to be made, and the share of them
//! that the mover must concede. A bag that makes a stone keeps the turn, and concedes the next
//! set's share. One that makes none passes the turn, and concedes all the rest.

use state_encoding::{Mask32, PowerSet, StateSpace, Table};

use crate::{Game, Position, SolveError};

/// Colours are counted eight at a time, which fills one short vector.
pub(crate) const PALETTE: usize = 8;

/// A number of stones. The limits keep it below 2^15.
pub(crate) type Stones = u16;

/// Gems of up to eight colours, melted as far as they go.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Heap {
    pub(crate) gems: [i16; PALETTE],
    pub(crate) stones: Stones,
}

impl Heap {
    #[inline(always)]
    pub(crate) fn plus(&self, other: &Self, melt: i16) -> Self {
        let sums: [i16; PALETTE] =
            std::array::from_fn(|colour| self.gems[colour] + other.gems[colour]);
        let made: Stones = sums.iter().map(|&sum| Stones::from(sum >= melt)).sum();
        let gems = sums.map(|sum| if sum >= melt { sum - melt } else { sum });
        Self { gems, stones: self.stones + other.stones + made }
    }
}

/// The cooker and the bags, seen in up to eight colours.
#[derive(Debug, Clone, Default)]
pub(crate) struct Palette {
    pub(crate) cooker: Heap,
    pub(crate) bags: [Heap; Game::MAX_BAGS],
}

/// The bags that are left, renumbered from 0, without the colours that can make no more stones.
#[derive(Debug)]
pub(crate) struct Rest {
    pub(crate) bags: usize,
    pub(crate) melt: i16,
    pub(crate) stones: Stones,
    pub(crate) palettes: Vec<Palette>,
}

impl Rest {
    pub(crate) fn of(position: &Position<'_>) -> Self {
        let game = position.game();
        let bags = position.bags_left().map(|bag| game.gems_at(bag.index()));
        let melt = game.melt().max(1) as u16;
        let mut totals = [0; Game::MAX_COLOURS];
        totals[..game.colours()].copy_from_slice(position.cooker());
        bags.clone().flatten().for_each(|gem| totals[gem.index()] += 1);

        let mut rest =
            Self { bags: bags.len(), melt: melt as i16, stones: 0, palettes: Vec::new() };
        let mut slots = [None; Game::MAX_COLOURS];
        for (slot, colour) in
            (0..game.colours()).filter(|&colour| totals[colour] >= melt).enumerate()
        {
            rest.palettes.resize_with(slot / PALETTE + 1, Palette::default);
            rest.palettes[slot / PALETTE].cooker.gems[slot % PALETTE] =
                position.cooker()[colour] as i16;
            rest.stones += totals[colour] / melt;
            slots[colour] = Some(slot as u8);
        }
        for (bag, gems) in bags.enumerate() {
            for slot in gems.iter().filter_map(|gem| slots[gem.index()]).map(usize::from) {
                let heap = &mut rest.palettes[slot / PALETTE].bags[bag];
                let count = heap.gems[slot % PALETTE] + 1;
                heap.gems[slot % PALETTE] = if count == rest.melt { 0 } else { count };
                heap.stones += Stones::from(count == rest.melt);
            }
        }
        rest
    }

    /// No move makes more than a bag does alone, and one for each colour that it leaves over.
    pub(crate) fn most_stones_a_move(&self) -> Stones {
        let most = |bag: usize| {
            let heaps = self.palettes.iter().map(|palette| &palette.bags[bag]);
            heaps
                .map(|heap| {
                    heap.stones
                        + heap.gems.iter().map(|&gems| Stones::from(gems > 0)).sum::<Stones>()
                })
                .sum()
        };
        (0..self.bags).map(most).max().unwrap_or(0).min(self.stones)
    }

    /// `start` plus each subset of `bags`.
    pub(crate) fn heaps(
        &self,
        start: Heap,
        bags: &[Heap],
    ) -> Result<Table<PowerSet, Heap>, SolveError> {
        let mut heaps = table(bags.len(), start)?;
        for set in subsets(bags.len()).states() {
            if let Some(bag) = set.last() {
                heaps[set] = heaps[set.without(bag)].plus(&bags[bag], self.melt);
            }
        }
        Ok(heaps)
    }
}

/// The value of each move from a position.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Solution {
    /// The stones still to be made.
    pub(crate) stones: Stones,
    /// For each bag left, those of them that the mover concedes by taking it.
    pub(crate) conceded: [Stones; Game::MAX_BAGS],
}

impl Solution {
    /// What the mover adds to his own lead by taking each of the `bags` left.
    pub(crate) fn gains(&self, bags: usize) -> impl Iterator<Item = i32> {
        self.conceded[..bags]
            .iter()
            .map(|&conceded| i32::from(self.stones) - 2 * i32::from(conceded))
    }
}

pub(crate) fn only(bag: usize) -> Mask32 {
    Mask32::EMPTY.with(bag)
}

pub(crate) fn subsets(bags: usize) -> PowerSet {
    PowerSet::new(bags).expect("no table is indexed by all 32 bags")
}

pub(crate) fn table<T: Clone>(bags: usize, value: T) -> Result<Table<PowerSet, T>, SolveError> {
    let space = subsets(bags);
    Table::new(space, value)
        .map_err(|_| SolveError::OutOfMemory { bytes: (space.len() * size_of::<T>()) as u64 })
}
