use std::ops::RangeInclusive;

use gems_solver::Game;
use maze_solver::Maze;

/// The range of each number in a Gems Fight input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GemsLimits {
    /// Cases in one input.
    pub cases: RangeInclusive<usize>,
    /// G.
    pub colours: RangeInclusive<usize>,
    /// B.
    pub bags: RangeInclusive<usize>,
    /// S, which may also be 0 in a case without bags.
    pub melt: RangeInclusive<usize>,
    /// n, the gems in a bag.
    pub bag_size: RangeInclusive<usize>,
}

impl GemsLimits {
    /// The statement's.
    pub const CONTEST: Self =
        Self { cases: 0..=20, colours: 0..=8, bags: 0..=21, melt: 1..=19, bag_size: 1..=10 };
    /// The solver's.
    pub const SUPPORTED: Self = Self {
        cases: 0..=usize::MAX,
        colours: 0..=Game::MAX_COLOURS,
        bags: 0..=Game::MAX_BAGS,
        melt: 1..=Game::MAX_MELT,
        bag_size: 0..=Game::MAX_BAG_SIZE,
    };

    pub(crate) fn supported_part(&self) -> Self {
        let most = Self::SUPPORTED;
        Self {
            cases: self.cases.clone(),
            colours: both(&self.colours, most.colours),
            bags: both(&self.bags, most.bags),
            melt: both(&self.melt, most.melt),
            bag_size: both(&self.bag_size, most.bag_size),
        }
    }
}

/// The range of each number in a maze input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeLimits {
    /// m and n.
    pub side: RangeInclusive<usize>,
    /// K.
    pub kinds: RangeInclusive<usize>,
    /// H.
    pub health: RangeInclusive<usize>,
    /// Each weight.
    pub weight: RangeInclusive<u64>,
}

impl MazeLimits {
    /// The statement's. It says that n is at most 29, but its own tests have 30.
    pub const CONTEST: Self =
        Self { side: 1..=30, kinds: 1..=5, health: 1..=5, weight: 0..=100_000 };
    /// The solver's.
    pub const SUPPORTED: Self = Self {
        side: 1..=Maze::MAX_SIDE,
        kinds: 0..=Maze::MAX_KINDS,
        health: 0..=Maze::MAX_HEALTH,
        weight: 0..=Maze::MAX_WEIGHT,
    };

    pub(crate) fn supported_part(&self) -> Self {
        let most = Self::SUPPORTED;
        Self {
            side: both(&self.side, most.side),
            kinds: both(&self.kinds, most.kinds),
            health: both(&self.health, most.health),
            weight: both(&self.weight, most.weight),
        }
    }
}

fn both<T: Ord + Copy>(one: &RangeInclusive<T>, other: RangeInclusive<T>) -> RangeInclusive<T> {
    *one.start().max(other.start())..=*one.end().min(other.end())
}
