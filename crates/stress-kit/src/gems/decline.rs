//! Games in which taking every stone on offer gives the wrong answer.
//!
//! They are rare, but lie close together: one is found at random, and the others by changing a bag
//! at a time.

use gems_solver::{Game, Position, Solver};
use rand::RngExt;
use rand::seq::SliceRandom;
use state_encoding::{Mask32, PowerSet, Table};

use super::Games;
use super::draft::Draft;
use super::shapes::mixed;
use crate::Size;
use crate::size::Scale;
use crate::subject::{Random, Shape};

/// How many sets of bags the search for one game may visit.
const EFFORT: usize = 1 << 25;

pub(super) const DECLINE: Shape<Games> = Shape {
    name: "decline",
    about: "the best move declines a stone (found by search)",
    make: |size, scale, random| {
        let count = size.cases.unwrap_or_else(|| random.random_range(4..=8));
        let mut draft = first(size, scale, random)?;
        let mut games = Vec::new();
        for _ in 0..count {
            games.push(draft.game()?);
            draft = neighbour(draft, random);
        }
        Some(Games { games, spaced: false })
    },
};

fn first(size: &Size, scale: Scale, random: &mut Random) -> Option<Draft> {
    let bags = scale.pick(size.bags, [7..=8, 8..=10, 10..=11, 12..=12], random);
    let tries = (EFFORT / 2_usize.saturating_pow(bags as u32 + 1)).min(100_000);
    let candidate = |_| {
        let colours = size.colours.unwrap_or_else(|| random.random_range(3..=6));
        let melt = size.melt.unwrap_or_else(|| random.random_range(2..=3));
        mixed(colours, melt, bags, size.bag_size.unwrap_or(melt + 1).min(10), random)
    };
    (0..tries).map(candidate).find(fools_greed)
}

/// The same game, reordered, if nothing nearby will do.
fn neighbour(mut draft: Draft, random: &mut Random) -> Draft {
    draft.bags.shuffle(random);
    let bag_size = draft.bags.iter().map(Vec::len).max().unwrap_or(1);
    for _ in 0..64 {
        let mut changed = draft.clone();
        changed.bags[random.random_range(0..draft.bags.len())] =
            mixed(draft.colours, draft.melt, 1, bag_size, random).bags.remove(0);
        if fools_greed(&changed) {
            draft = changed;
        }
    }
    draft
}

fn fools_greed(draft: &Draft) -> bool {
    let differs = |game: Game| {
        let play = Solver::new().explain(&game, &[]).ok()?;
        // The solver is far faster than the model below, so it goes first.
        play.turns()
            .iter()
            .filter_map(|turn| turn.declined())
            .find(|offer| offer.lead() != play.lead())?;
        let mut seen = Table::new(PowerSet::new(game.bags().len()).ok()?, None).ok()?;
        Some(greedy_gain(&Position::start(&game), &mut seen) != play.lead().get())
    };
    draft.game().and_then(differs).unwrap_or(false)
}

/// What the mover gains from here, if both must make a stone whenever they can.
fn greedy_gain(position: &Position<'_>, seen: &mut Table<PowerSet, Option<i32>>) -> i32 {
    let left: Mask32 = position.bags_left().map(|bag| bag.number() - 1).collect();
    if let Some(gain) = seen[left] {
        return gain;
    }
    let moves = position.bags_left().filter_map(|bag| {
        let mut next = position.clone();
        let stones = next.take(bag).ok()? as i32;
        let later = greedy_gain(&next, seen);
        Some((stones > 0, if stones > 0 { stones + later } else { -later }))
    });
    let gain = moves.max().map_or(0, |(_, gain)| gain);
    *seen[left].insert(gain)
}
