//! What the contest, SDOI 2011, allows. The solver takes far more: see [`Maze`](crate::Maze).

use std::ops::RangeInclusive;
use std::time::Duration;

/// m and n. The statement says that n is at most 29, but its own tests have 30.
pub const SIDE: RangeInclusive<usize> = 1..=30;
/// K, the kinds of trap.
pub const KINDS: RangeInclusive<usize> = 1..=5;
/// H, the health.
pub const HEALTH: RangeInclusive<usize> = 1..=5;
/// Each world's weight.
pub const WEIGHT: RangeInclusive<u64> = 0..=100_000;

/// The rows and columns of the tallest map in the statement's table of tests, and of the widest.
pub const LARGEST_MAPS: [(usize, usize); 2] = [(30, 29), (25, 30)];

/// A solution's CPU time for one input, on the strictest judge that has the problem.
pub const TIME_LIMIT: Duration = Duration::from_secs(1);
/// A solution's memory, in bytes.
pub const MEMORY_LIMIT: u64 = 512 << 20;

/// Whether a map fits one of the [`LARGEST_MAPS`]. Right solutions size their arrays by those, so a
/// map of 30 × 30 can overrun them.
pub fn fits(rows: usize, columns: usize) -> bool {
    LARGEST_MAPS
        .iter()
        .any(|&(most_rows, most_columns)| rows <= most_rows && columns <= most_columns)
}
