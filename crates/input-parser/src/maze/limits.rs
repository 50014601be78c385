//! The limits on a maze's numbers.

use std::ops::RangeInclusive;

use maze_solver::{Maze, contest};

use crate::limit::Limit;

/// The range of each number in a maze input.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeLimits {
    /// m and n.
    pub side: RangeInclusive<usize>,
    /// A further limit on m alone.
    pub most_rows: usize,
    /// A further limit on n alone.
    pub most_columns: usize,
    /// K.
    pub kinds: RangeInclusive<usize>,
    /// H.
    pub health: RangeInclusive<usize>,
    /// Each weight.
    pub weight: RangeInclusive<u64>,
}

impl MazeLimits {
    /// The statement's.
    pub const CONTEST: Self = Self {
        side: contest::SIDE,
        kinds: contest::KINDS,
        health: contest::HEALTH,
        weight: contest::WEIGHT,
        ..Self::SUPPORTED
    };
    /// The solver's.
    pub const SUPPORTED: Self = Self {
        side: 1..=Maze::MAX_SIDE,
        most_rows: Maze::MAX_SIDE,
        most_columns: Maze::MAX_SIDE,
        kinds: 0..=Maze::MAX_KINDS,
        health: 0..=Maze::MAX_HEALTH,
        weight: 0..=Maze::MAX_WEIGHT,
    };

    /// The range of m.
    pub fn rows(&self) -> RangeInclusive<usize> {
        *self.side.start()..=self.most_rows.min(*self.side.end())
    }

    /// The range of n.
    pub fn columns(&self) -> RangeInclusive<usize> {
        *self.side.start()..=self.most_columns.min(*self.side.end())
    }

    /// Whether the rows and columns are left as the contest has them, whatever the other limits are.
    /// A map must then [fit](contest::fits) one of the contest's largest, or it gets a warning.
    pub fn has_contest_maps(&self) -> bool {
        let sides = |limits: &Self| (limits.side.clone(), limits.most_rows, limits.most_columns);
        sides(self) == sides(&Self::CONTEST)
    }
}

/// The limits in force. The grammar hands each number over as soon as it is read, so the first
/// mistake is the one reported, and no count is acted on before it is checked.
pub(super) struct Checks {
    pub(super) rows: Limit,
    pub(super) columns: Limit,
    pub(super) kinds: Limit,
    pub(super) health: Limit,
    pub(super) weight: Limit,
}

impl Checks {
    pub(super) fn new(limits: &MazeLimits) -> Self {
        let all = [limits, &MazeLimits::CONTEST, &MazeLimits::SUPPORTED];
        Self {
            rows: Limit::of_count(all.map(MazeLimits::rows).each_ref()),
            columns: Limit::of_count(all.map(MazeLimits::columns).each_ref()),
            kinds: Limit::of_count(all.map(|limits| &limits.kinds)),
            health: Limit::of_count(all.map(|limits| &limits.health)),
            weight: Limit::new(all.map(|limits| limits.weight.clone())),
        }
    }
}
