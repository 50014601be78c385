//! What the contest, HDU 4778, allows. The solver takes far more: see [`Game`](crate::Game).

use std::ops::RangeInclusive;
use std::time::Duration;

/// The cases in one input.
pub const CASES: RangeInclusive<usize> = 0..=20;
/// G, the colours.
pub const COLOURS: RangeInclusive<usize> = 0..=8;
/// B, the bags.
pub const BAGS: RangeInclusive<usize> = 0..=21;
/// S, the gems to a stone. A case without bags may also have 0.
pub const MELT: RangeInclusive<usize> = 1..=19;
/// n, the gems in a bag.
pub const BAG_SIZE: RangeInclusive<usize> = 1..=10;

/// A solution's CPU time for one input.
pub const TIME_LIMIT: Duration = Duration::from_secs(10);
/// A solution's memory, in bytes.
pub const MEMORY_LIMIT: u64 = 320 << 20;
