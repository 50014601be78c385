//! The sizes of a gems input, and how far they may go.

use gems_solver::{Game, contest};
use input_parser::{GemsLimits, Source};

use crate::error::Error;
use crate::making::request::Bound;
use crate::making::size::{Size, SizeBounds, up_to, widened};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bounds {
    pub(super) cases: Bound,
    pub(super) bags: Bound,
    pub(super) colours: Bound,
    pub(super) melt: Bound,
    pub(super) bag_size: Bound,
}

impl SizeBounds for Bounds {
    fn new(given: &Size, limits: &Size) -> Self {
        let limits = limits.gems_limits();
        Self {
            cases: Bound::new(given.cases, *limits.cases.end()),
            bags: Bound::new(given.bags, *limits.bags.end()),
            colours: Bound::new(given.colours, *limits.colours.end()),
            melt: Bound::new(given.melt, *limits.melt.end()),
            bag_size: Bound::new(given.bag_size, *limits.bag_size.end()),
        }
    }

    fn check(size: &Size) -> Result<(), Error> {
        let most = GemsLimits::SUPPORTED;
        size.check(&[
            ("cases", widened(most.cases)),
            ("bags", widened(most.bags)),
            ("colours", widened(most.colours)),
            ("melt", widened(most.melt)),
            ("bag-size", widened(most.bag_size)),
        ])?;
        let Self { cases, bags, colours, bag_size, .. } = Self::new(size, size);
        let gem_bytes = if colours.most > 9 { 3 } else { 2 };
        let case_bytes = 12 + bags.most * (5 + gem_bytes * bag_size.most);
        if cases.most.saturating_mul(case_bytes) > Source::MAX_BYTES {
            Err(Error::TooLarge)
        } else {
            Ok(())
        }
    }

    fn check_reach(limits: &Size) -> Result<(), Error> {
        /// The sets of bags in one input: the contest's cases, at the most bags supported.
        const MOST_SETS: u64 = (*contest::CASES.end() as u64) << Game::MAX_BAGS;
        let Self { cases, bags, .. } = Self::new(limits, limits);
        let most_cases = MOST_SETS >> bags.most;
        if cases.most as u64 <= most_cases {
            return Ok(());
        }
        let cause =
            format!("with {} bags, an input may have at most {most_cases} cases", bags.most);
        Err(Error::OutOfReach { cause })
    }

    fn most_states(self) -> u64 {
        1 << self.bags.most
    }
}

impl Size {
    /// The contest's limits for gems, with these sizes as their upper ends.
    pub fn gems_limits(&self) -> GemsLimits {
        let mut limits = GemsLimits::CONTEST;
        limits.cases = up_to(self.cases, &limits.cases);
        limits.bags = up_to(self.bags, &limits.bags);
        limits.colours = up_to(self.colours, &limits.colours);
        limits.melt = up_to(self.melt, &limits.melt);
        limits.bag_size = up_to(self.bag_size, &limits.bag_size);
        // With no colours, bags can only be empty.
        if self.colours == Some(0) {
            limits.bag_size = 0..=*limits.bag_size.end();
        }
        limits
    }
}
