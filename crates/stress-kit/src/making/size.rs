use std::ops::RangeInclusive;

use crate::error::Error;

/// The sizes of a generated input, or the upper limits of a [`Version`](crate::Version). Those left
/// out stay within the contest's limits.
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
    /// Refuses a size that is not among a problem's `own`, or is outside its range there.
    pub(crate) fn check(&self, own: &[(&str, RangeInclusive<u64>)]) -> Result<(), Error> {
        for (name, value) in self.given() {
            let (_, range) =
                own.iter().find(|(own, _)| *own == name).ok_or(Error::ForeignSize { name })?;
            if !range.contains(&value) {
                return Err(Error::SizeOutOfRange {
                    name,
                    least: *range.start(),
                    most: *range.end(),
                });
            }
        }
        Ok(())
    }

    /// The sizes that are set, by the names of their flags.
    pub fn given(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
        let counts = [
            ("cases", self.cases),
            ("bags", self.bags),
            ("colours", self.colours),
            ("melt", self.melt),
            ("bag-size", self.bag_size),
            ("rows", self.rows),
            ("columns", self.columns),
            ("kinds", self.kinds),
            ("health", self.health),
        ];
        let counts = counts.into_iter().filter_map(|(name, count)| Some((name, count? as u64)));
        counts.chain(self.max_weight.map(|weight| ("max-weight", weight)))
    }
}

/// How large each part of one problem's inputs may be made.
pub(crate) trait SizeBounds: Copy + 'static {
    /// A size that is not `given` is free up to its limit, or else up to the contest's.
    fn new(given: &Size, limits: &Size) -> Self;
    /// Refuses sizes that are not this problem's, or are past the supported ones.
    fn check(size: &Size) -> Result<(), Error>;
    /// Refuses limits whose largest inputs could not be solved.
    fn check_reach(limits: &Size) -> Result<(), Error>;
    /// The entries of the plain method's largest table.
    fn most_states(self) -> u64;
}

pub(crate) fn widened(range: RangeInclusive<usize>) -> RangeInclusive<u64> {
    *range.start() as u64..=*range.end() as u64
}

/// The `contest`'s range, with its end moved to `limit`.
pub(crate) fn up_to<T: Ord + Copy>(
    limit: Option<T>,
    contest: &RangeInclusive<T>,
) -> RangeInclusive<T> {
    limit.map_or(contest.clone(), |limit| limit.min(*contest.start())..=limit)
}
