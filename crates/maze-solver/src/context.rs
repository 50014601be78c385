//! What every part of one call shares.

use pulp::Arch;

use crate::budget::Budget;
use crate::graph::Graph;
use crate::progress::{Callback, Stage, Work};

/// When to change method. Tests set these so that small mazes take every path.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Thresholds {
    /// Called only for a sweep, since asking a virtual processor for its features is slow.
    pub(crate) arch: fn() -> Arch,
    /// The search's time before the sweep, in 256ths of the sweep's.
    pub(crate) search_share: Work,
    /// Its least time, unless the sweep takes less: with few kinds the sweep's vectors are mostly
    /// empty, and the search is the faster.
    pub(crate) least_search: Work,
    /// The search's time without clairvoyant tables, in 256ths of theirs.
    pub(crate) blind_share: Work,
    /// The search's time when the sweep does not fit the budget. Without a limit, a maze that is
    /// out of reach would run for ever instead of being refused.
    pub(crate) last_resort: Work,
    /// How long the search may run before it is time to say that the sweep will not fit.
    pub(crate) quiet_work: Work,
    /// From this much work on, threads share a stage.
    pub(crate) shared_work: Work,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            arch: Arch::new,
            search_share: 24,
            least_search: 1 << 21,
            blind_share: 16,
            last_resort: 1 << 34,
            quiet_work: 1 << 26,
            shared_work: 1 << 22,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) graph: &'a Graph<'a>,
    pub(crate) budget: &'a Budget,
    pub(crate) thresholds: &'a Thresholds,
    pub(crate) on_progress: Option<Callback<'a>>,
    pub(crate) on_shortage: Option<&'a (dyn Fn(u64) + Sync)>,
}

impl<'a> Context<'a> {
    pub(crate) fn stage(&self, total: Work) -> Stage<'a> {
        Stage::new(self.on_progress, total)
    }
}
