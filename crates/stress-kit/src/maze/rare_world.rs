//! Mazes whose last digit hangs on one world of weight 1.
//!
//! The map is a corridor with one trap of each kind. The player survives the rare world, and the
//! answer is above a rounding tie by about half of that world's chance. So a solution that drops it,
//! under any epsilon that can matter at all, prints one thousandth too little.

use maze_solver::{Cell, Maze};
use rand::RngExt;
use state_encoding::{Mask32, PowerSet, StateSpace};

use super::draft::{Draft, trap};
use super::embed::Frame;
use super::limits::Dials;
use crate::order::Random;
use crate::subject::Shape;

const HEALTH: usize = 2;

/// Where the rare world shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// The first trap is harmless in that world alone, for the least chance of one outcome.
    Harmless,
    /// It is harmful in that world alone.
    Harmful,
    /// All other worlds are heavy, for the least chance of a whole history.
    Deep,
}

pub(super) const FORMS: [Form; 3] = [Form::Harmless, Form::Harmful, Form::Deep];

pub(super) const RARE_WORLD: Shape<Maze, Dials> = Shape {
    name: "rare-world",
    about: "one world of weight 1 decides the last digit",
    make: |order, random| {
        let (frame, most) = (Frame::new(order, random), order.dials.weight(u64::MAX));
        let has_toll = frame.health.or(HEALTH) > HEALTH;
        let kinds =
            frame.kinds.or(5).min(5 + usize::from(has_toll)).checked_sub(has_toll.into())?;
        let form = FORMS[order.turn % FORMS.len()];
        let [core, _] = (0..100).find_map(|_| with_twin(form, kinds, most, random))?;
        let mut column = Draft::of(&core);
        column.transpose();
        frame.around(&core).or_else(|| frame.around(&column.maze()?))
    },
};

/// The maze, and a twin with the very same answer in which no world is rare.
pub(super) fn with_twin(
    form: Form,
    kinds: usize,
    most: u64,
    random: &mut Random,
) -> Option<[Maze; 2]> {
    // Kind 0 is met first. The player survives if fewer kinds are harmful than there is health.
    let rare = if form == Form::Harmful { Mask32::EMPTY.with(0) } else { Mask32::EMPTY };
    let weight = |world: Mask32| match form != Form::Deep && world.contains(0) == rare.contains(0) {
        _ if world == rare => 1,
        true => 0,
        false => random.random_range(most - most / 16..=most),
    };
    let worlds = PowerSet::<u32>::new(kinds).ok().filter(|_| kinds >= HEALTH)?;
    let mut weights: Vec<u64> = worlds.states().map(weight).collect();
    let survived: Vec<_> = worlds.states().filter(|world| world.len() < HEALTH).collect();
    let index = |world: Mask32| world.bits() as usize;
    let dial = survived
        .iter()
        .copied()
        .filter(|&world| world != rare)
        .map(index)
        .max_by_key(|&world| weights[world])?;
    let part: u64 = survived.iter().map(|&world| weights[index(world)]).sum();
    weights[dial] -= lowering(part, weights.iter().sum(), weights[dial])?;

    let traps = (0..kinds).filter_map(trap);
    let row = [Cell::Start].into_iter().chain(traps).chain([Cell::Exit]).collect();
    let mut draft = Draft { grid: vec![row], health: HEALTH, weights };
    let maze = draft.maze()?;
    draft.weights[index(rare)] = 0;
    draft.weights[dial] += 1;
    Some([maze, draft.maze()?])
}

/// How much to take from a surviving world of this `weight`, so that the answer `part / whole` is
/// above a tie by 35% to 65% of what one more unit of weight would take from it.
fn lowering(part: u64, whole: u64, weight: u64) -> Option<u64> {
    let lost = u128::from(whole - part);
    let ties_below =
        (0..=(part * 1000 / whole).min(999)).rev().map(|below| 2 * u128::from(below) + 1);
    // For each tie in turn, the least whole that keeps the answer above it.
    let candidates = ties_below.map(|tie| (2000 * lost / (2000 - tie) + 1, tie));
    let mut near = candidates.filter(|&(total, tie)| {
        let above = 2000 * (total - lost) - tie * total;
        (35..=65).contains(&(100 * above / (2000 - tie)))
    });
    near.find_map(|(total, _)| {
        whole.checked_sub(total.try_into().ok()?).filter(|less| (1..weight).contains(less))
    })
}
