use gems_solver::Game;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::Games;
use super::draft::Draft;
use crate::Size;
use crate::size::Scale;
use crate::subject::{Random, Shape};

pub(super) const RANDOM: Shape<Games> = Shape {
    name: "random",
    about: "mixed bags, with a stone about every other move",
    make: |size, scale, random| {
        cases(size, scale, random, |bags, random| {
            let colours = scale.pick(size.colours, [1..=5, 2..=8, 4..=8, 8..=8], random);
            let bag_size = scale.pick(size.bag_size, [1..=6, 2..=10, 5..=10, 10..=10], random);
            let melt =
                size.melt.unwrap_or_else(|| random.random_range(1..=bag_size.clamp(2, 17) + 2));
            mixed(colours, melt, bags, bag_size, random)
        })
    },
};

pub(super) const FEW_COLOURS: Shape<Games> = Shape {
    name: "few-colours",
    about: "bags that repeat a colour, and make several stones at once",
    make: |size, scale, random| {
        cases(size, scale, random, |bags, random| {
            let colours = size.colours.unwrap_or_else(|| random.random_range(1..=8));
            let melt = size.melt.unwrap_or_else(|| random.random_range(2..=19));
            let used = random.random_range(1..=3).min(colours);
            let mut draft = mixed(used, melt, bags, size.bag_size.unwrap_or(10), random);
            // The last colours are the ones that an array of the wrong size misses.
            draft.bags.iter_mut().flatten().for_each(|gem| *gem += (colours - used) as u8);
            Draft { colours, ..draft }
        })
    },
};

pub(super) const SCARCE: Shape<Games> = Shape {
    name: "scarce",
    about: "few stones, so that waiting moves decide the game",
    make: |size, scale, random| {
        cases(size, scale, random, |bags, random| {
            let colours = size.colours.unwrap_or_else(|| random.random_range(2..=8));
            let bag_size = size.bag_size.unwrap_or_else(|| random.random_range(2..=10));
            let of_a_colour = (bags * bag_size / (2 * colours.max(1))).clamp(2, 19);
            let melt =
                size.melt.unwrap_or_else(|| random.random_range(of_a_colour / 2 + 1..=of_a_colour));
            mixed(colours, melt, bags, bag_size, random)
        })
    },
};

pub(super) const ALICE_SWEEPS: Shape<Games> = Shape {
    name: "alice-sweeps",
    about: "full bags and the highest leads, up to 210",
    make: |size, scale, random| {
        let mut melts = [1, 2, 1, 3].into_iter().cycle();
        cases(&sweep_size(size), scale, random, |bags, random| {
            let colours = size.colours.unwrap_or_else(|| if random.random() { 1 } else { 8 });
            let bag = |_| gems(colours, size.bag_size.unwrap_or(10), random);
            Draft {
                colours,
                melt: size.melt.or(melts.next()).unwrap_or(1),
                bags: (0..bags).map(bag).collect(),
            }
        })
    },
};

pub(super) const BOB_SWEEPS: Shape<Games> = Shape {
    name: "bob-sweeps",
    about: "no bag makes a stone alone, for the lowest leads",
    make: |size, scale, random| {
        cases(&sweep_size(size), scale, random, |bags, random| {
            let (colours, melt) = (
                size.colours.unwrap_or(8),
                size.melt.unwrap_or_else(|| random.random_range(2..=3)),
            );
            let mut stock: Vec<_> =
                (1..=colours as u8).flat_map(|colour| vec![colour; (melt - 1).max(1)]).collect();
            let len = size.bag_size.unwrap_or(10).min(stock.len().saturating_sub(1).max(1));
            let bag = |_| stock.partial_shuffle(random, len).0.to_vec();
            Draft { colours, melt, bags: (0..bags).map(bag).collect() }
        })
    },
};

/// A sweep's point is its lead, which a few cases show as well as twenty.
fn sweep_size(size: &Size) -> Size {
    Size { cases: size.cases.or(Some(3)), ..*size }
}

/// Cases of unlike sizes, so that what one leaves behind upsets the next.
fn cases(
    size: &Size,
    scale: Scale,
    random: &mut Random,
    mut draft: impl FnMut(usize, &mut Random) -> Draft,
) -> Option<Games> {
    let count = scale.pick(size.cases, [5..=20, 5..=20, 2..=4, 20..=20], random);
    let game =
        |_| draft(scale.pick(size.bags, [0..=6, 4..=12, 13..=17, 21..=21], random), random).game();
    let games = (0..count).map(game).collect::<Option<Vec<Game>>>()?;
    Some(Games { games, spaced: random.random_ratio(1, 4) })
}

pub(super) fn mixed(
    colours: usize,
    melt: usize,
    bags: usize,
    bag_size: usize,
    random: &mut Random,
) -> Draft {
    let smallest = if random.random() { bag_size.min(1) } else { bag_size.div_ceil(2) };
    let bag = |_| gems(colours, random.random_range(smallest..=bag_size), random);
    Draft { colours, melt, bags: (0..bags).map(bag).collect() }
}

/// With no colours there can be no gems.
fn gems(colours: usize, count: usize, random: &mut Random) -> Vec<u8> {
    (0..count).filter(|_| colours > 0).map(|_| random.random_range(1..=colours as u8)).collect()
}
