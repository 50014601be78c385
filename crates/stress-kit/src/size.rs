use std::ops::RangeInclusive;

use input_parser::{GemsLimits, MazeLimits, Source};
use rand::RngExt;

use crate::subject::Random;
use crate::{Error, Problem};

/// The sizes of a generated input. Those left out are chosen by the seed, within the contest's limits.
///
/// ```
/// let mut size = stress_kit::Size::default();
/// size.rows = Some(100);
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Size {
    /// Gems: the number of cases.
    pub cases: Option<usize>,
    /// Gems: B.
    pub bags: Option<usize>,
    /// Gems: G.
    pub colours: Option<usize>,
    /// Gems: S.
    pub melt: Option<usize>,
    /// Gems: the most gems in a bag.
    pub bag_size: Option<usize>,
    /// Maze: m.
    pub rows: Option<usize>,
    /// Maze: n.
    pub columns: Option<usize>,
    /// Maze: K.
    pub kinds: Option<usize>,
    /// Maze: H.
    pub health: Option<usize>,
    /// Maze: the largest weight.
    pub max_weight: Option<u64>,
}

impl Size {
    pub(crate) fn check(&self, problem: Problem) -> Result<(), Error> {
        let (gems, maze) = (GemsLimits::SUPPORTED, MazeLimits::SUPPORTED);
        let size = |owner, name, value: Option<usize>, range: RangeInclusive<usize>| {
            (
                owner,
                name,
                value.map(|value| value as u64),
                *range.start() as u64,
                *range.end() as u64,
            )
        };
        let sizes = [
            size(Problem::Gems, "cases", self.cases, gems.cases),
            size(Problem::Gems, "bags", self.bags, gems.bags),
            size(Problem::Gems, "colours", self.colours, gems.colours),
            size(Problem::Gems, "melt", self.melt, gems.melt),
            size(Problem::Gems, "bag-size", self.bag_size, gems.bag_size),
            size(Problem::Maze, "rows", self.rows, maze.side.clone()),
            size(Problem::Maze, "columns", self.columns, maze.side),
            size(Problem::Maze, "kinds", self.kinds, maze.kinds),
            size(Problem::Maze, "health", self.health, maze.health),
            (Problem::Maze, "max-weight", self.max_weight, 1, *maze.weight.end()),
        ];
        for (owner, name, value, least, most) in sizes {
            match value {
                Some(_) if owner != problem => return Err(Error::ForeignSize { name }),
                Some(value) if !(least..=most).contains(&value) => {
                    return Err(Error::SizeOutOfRange { name, least, most });
                }
                _ => {}
            }
        }
        let contest = GemsLimits::CONTEST;
        let gem_bytes = if self.colours > Some(9) { 3 } else { 2 };
        let bag_bytes = 5 + gem_bytes * self.bag_size.unwrap_or(*contest.bag_size.end());
        let case_bytes = 12 + self.bags.unwrap_or(*contest.bags.end()) * bag_bytes;
        if self.cases.unwrap_or(0).saturating_mul(case_bytes) > Source::MAX_BYTES {
            Err(Error::TooLarge)
        } else {
            Ok(())
        }
    }
}

/// How large to make what a [`Size`] leaves open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scale {
    Small,
    Medium,
    Large,
    Largest,
}

impl Scale {
    /// The `given` size, or one from this scale's range.
    pub(crate) fn pick(
        self,
        given: Option<usize>,
        ranges: [RangeInclusive<usize>; 4],
        random: &mut Random,
    ) -> usize {
        given.unwrap_or_else(|| random.random_range(ranges[self as usize].clone()))
    }
}
