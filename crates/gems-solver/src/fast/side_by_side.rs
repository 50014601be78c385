//! Games too small to fill a tile, solved side by side: one game in each lane of a vector.
//!
//! For one game, in the terms of [`fast`](super), the work is:
//!
//! ```text
//! for each set:
//!     left[set] = all the stones - the sum over colours of gems(set, colour) / melt
//! for each set, from the full one down:
//!     conceded[set] = the least, over the bags not in it, of what that move concedes
//! ```
//!
//! Three things make it faster.
//!
//! 1. **Sixteen games share the loops.** Games with equally many bags have the same sets and the
//!    same moves between them. So an entry of a table is a *vector*: sixteen numbers, its *lanes*,
//!    that one instruction adds or compares at once. Lanes without a game hold an empty one.
//!
//!    ```text
//!               game 1  game 2     game 16
//!    {}        [   2   |   0   | … |   1   ]
//!    {1}       [   0   |   3   | … |   1   ]
//!    {2}       [   1   |   0   | … |   4   ]
//!    {1, 2}    [   0   |   0   | … |   0   ]
//!    ```
//!
//! 2. **No branch.** A move may make a stone in one game and none in the next. So both outcomes
//!    are worked out, and a comparison selects one in each lane.
//!
//! 3. **No division**, which vectors lack. A set is a smaller set and one bag. Melt each apart, and
//!    their remainders together make at most one more stone of a colour: one comparison.
//!
//! The pass is too short to pay for choosing instructions, so it uses those that every processor
//! of its family has.

use state_encoding::{Mask32, PowerSet, StateSpace, Table};
use wide::i16x16 as Lanes;

use super::sets::{only, subsets, table};
use super::{MoveValues, Stones};
use crate::error::SolveError;
use crate::position::Position;

/// How many games are solved at once.
pub(crate) const LANES: usize = 16;

type Sets = Table<PowerSet, Lanes>;

pub(crate) fn bytes_needed(bags: usize) -> u64 {
    (2 * subsets(bags).len() * size_of::<Lanes>()) as u64
}

/// Solves up to [`LANES`] positions that each have `bags` bags left.
pub(crate) fn solve(
    positions: &[Position<'_>],
    bags: usize,
) -> Result<[MoveValues; LANES], SolveError> {
    let sets = subsets(bags);
    let mut conceded = table(bags, Lanes::ZERO)?;
    let left = stones_left(positions, bags, &mut conceded)?;
    let by_move = |before: Lanes, after: Lanes, conceded: Lanes| {
        before.simd_eq(after).select(before - conceded, conceded)
    };
    for emptied in sets.states().rev() {
        let before = left[emptied];
        let moves = (sets.universe() - emptied).members().map(|bag| emptied.with(bag));
        conceded[emptied] = moves
            .fold(before, |least, next| least.min(by_move(before, left[next], conceded[next])));
    }

    let (mut values_by_lane, stones) = ([MoveValues::default(); LANES], left[Mask32::EMPTY]);
    values_by_lane
        .iter_mut()
        .zip(stones.to_array())
        .for_each(|(values, stones)| values.stones = stones as Stones);
    for bag in sets.universe() {
        let by_bag = by_move(stones, left[only(bag)], conceded[only(bag)]).to_array();
        values_by_lane
            .iter_mut()
            .zip(by_bag)
            .for_each(|(values, conceded)| values.conceded[bag] = conceded as Stones);
    }
    Ok(values_by_lane)
}

/// The stones still to be made after each set of bags. `cooker` is working space.
fn stones_left(
    positions: &[Position<'_>],
    bags: usize,
    cooker: &mut Sets,
) -> Result<Sets, SolveError> {
    let colours = positions.iter().map(|position| position.cooker().len()).max().unwrap_or(0);
    // For each colour, the gems in each bag and then those in the cooker.
    let (mut gems, mut melt) = (vec![[0; LANES]; colours * (bags + 1)], [1; LANES]);
    for (lane, position) in (0..LANES).zip(positions) {
        melt[lane] = position.game().melt().max(1) as i16;
        for (slot, bag) in position.bags_left().enumerate() {
            position
                .game()
                .gems_at(bag.index())
                .iter()
                .for_each(|gem| gems[gem.index() * (bags + 1) + slot][lane] += 1);
        }
        gems.chunks_exact_mut(bags + 1)
            .zip(position.cooker())
            .for_each(|(gems, &count)| gems[bags][lane] = count as i16);
    }
    let melt = Lanes::from(melt);
    let melt_once = |gems: Lanes, stones: Lanes| {
        let is_full = gems.simd_gt(melt - Lanes::ONE);
        (gems - (is_full & melt), stones - is_full)
    };

    // First, the stones that each set's highest bag adds to those of the others.
    let mut stones = table(bags, Lanes::ZERO)?;
    for gems in gems.chunks_exact(bags + 1) {
        cooker[Mask32::EMPTY] = Lanes::from(gems[bags]);
        for (bag, &added) in gems[..bags].iter().enumerate() {
            let (mut added, mut whole) = melt_once(Lanes::from(added), Lanes::ZERO);
            while !added.simd_lt(melt).all() {
                (added, whole) = melt_once(added, whole);
            }
            let first = cooker.space().expect_index(only(bag));
            let (without, with) = cooker.values_mut().split_at_mut(first);
            for ((&without, with), stones) in
                without.iter().zip(with).zip(&mut stones.values_mut()[first..])
            {
                (*with, *stones) = melt_once(without + added, *stones + whole);
            }
        }
    }
    for set in subsets(bags).states() {
        if let Some(bag) = set.last() {
            stones[set] = stones[set] + stones[set.without(bag)];
        }
    }
    let all = stones[subsets(bags).universe()];
    stones.values_mut().iter_mut().for_each(|made| *made = all - *made);
    Ok(stones)
}
