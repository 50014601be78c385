//! The memory that a sweep will take, told before it runs.
//!
//! Counting it exactly means merging the map for every sheet, which is a good part of the sweep. So a
//! sample of each tier is merged. A tier no larger than the sample is counted whole, and on a map too
//! large to sample, every trap is taken to be a region of its own.

use state_encoding::Mask32;

use super::lanes::{self, Layout};
use super::scope::{Scope, sheets};
use super::shelf::Label;
use super::survey::{Survey, Terrain};
use super::vectors::WIDEST;
use crate::belief::Weight;
use crate::context::Context;
use crate::error::SolveError;

/// A tier's sample has from 16 to 64 sheets, and all the samples merge this many nodes at most.
const SAMPLE: std::ops::RangeInclusive<u64> = 16..=64;
const SAMPLED_NODES: u64 = 1 << 23;
/// Generous for all that a sweep lists about one node, with room for the lists to grow.
const BYTES_A_NODE: u64 = 128;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Forecast {
    pub(crate) likely: u64,
    /// With a margin of about four standard errors for what the sample missed.
    pub(crate) enough: u64,
}

/// The lanes that an average sheet stores, and the most places that any has.
#[derive(Clone, Copy)]
struct SheetSize {
    stored: u64,
    places: u64,
}

/// No sweep takes less.
pub(crate) fn least_bytes(nodes: usize, scope: Scope) -> u64 {
    let kinds = scope.kinds();
    sheets(kinds + 1, kinds.div_ceil(2)) * (nodes * size_of::<u32>()) as u64
}

/// No sweep takes more.
pub(crate) fn most_bytes(context: Context<'_>, scope: Scope) -> u64 {
    let sizes: Vec<_> = (0..=scope.kinds()).map(|open| largest(context, scope, open)).collect();
    bytes(context, scope, &sizes)
}

pub(crate) fn forecast(context: Context<'_>, scope: Scope) -> Forecast {
    sample(context, scope).ok().flatten().unwrap_or_else(|| {
        let most = most_bytes(context, scope);
        Forecast { likely: most, enough: most }
    })
}

fn largest(context: Context<'_>, scope: Scope, open: usize) -> SheetSize {
    let (nodes, kinds) = (context.graph.len() as u64, scope.kinds() as u64);
    let harmless_traps = (nodes * (kinds - open as u64)).div_ceil(kinds.max(1));
    let lanes = lanes::in_all_rows(open, scope.spare.into()) as u64;
    SheetSize { stored: (1 + harmless_traps) * lanes, places: nodes + 1 }
}

fn sample(context: Context<'_>, scope: Scope) -> Result<Option<Forecast>, SolveError> {
    let (graph, kinds) = (context.graph, scope.kinds());
    let wanted = (SAMPLED_NODES / (graph.len() * (kinds + 1)) as u64).min(*SAMPLE.end());
    if wanted < sheets(kinds, kinds / 2).min(*SAMPLE.start()) {
        return Ok(None);
    }
    let (tolls, mut survey) = (scope.tolls(context)?, Survey::new(graph.len(), context.budget)?);
    let mut stored_at = context.budget.filled(graph.len(), 0)?;
    let (mut likely, mut enough) = (Vec::new(), Vec::new());
    for open in 0..=kinds {
        let layout = &Layout::new(open, scope.spare.into());
        let (all, mut stored, mut most_places) = (sheets(kinds, open), Vec::new(), 0);
        let taken = wanted.min(all);
        for index in 0..taken {
            let rank = (2 * index + 1) * all / (2 * taken);
            let learnt = Mask32::unrank(kinds - open, rank.into()).unwrap_or_default();
            let terrain = Terrain { graph, scope, tolls: &tolls, layout };
            survey.spread(terrain, learnt.expand(scope.root.belief.unknown), &mut stored_at)?;
            stored.push(survey.places.stored as u64);
            most_places = most_places.max(survey.places.healths.len() as u64);
        }
        stored.sort_unstable();
        let mean = stored.iter().sum::<u64>().div_ceil(taken);
        let size = SheetSize { stored: mean, places: most_places };
        let margin = (stored[stored.len() - 1] - stored[0]) / taken.isqrt();
        let largest = largest(context, scope, open);
        let padded = SheetSize { stored: (mean + margin).min(largest.stored), ..largest };
        likely.push(size);
        enough.push(if taken == all { size } else { padded });
    }
    Ok(Some(Forecast {
        likely: bytes(context, scope, &likely),
        enough: bytes(context, scope, &enough),
    }))
}

/// The most that one thread holds at once, given each tier's size by its number of open kinds.
fn bytes(context: Context<'_>, scope: Scope, sizes: &[SheetSize]) -> u64 {
    let (nodes, kinds, rows) =
        (context.graph.len() as u64, scope.kinds(), usize::from(scope.spare));
    let lane = if scope.is_narrow(context) { 4 } else { 8 };
    let tier = |open: usize| {
        let fixed = 4 * nodes + (size_of::<Label>() + WIDEST) as u64;
        sheets(kinds, open) * (fixed + sizes[open].stored * lane)
    };
    let working = |open: usize| {
        let (lanes, places) = (lanes::in_row(open, rows - 1) as u64, sizes[open].places);
        let row = (lanes * lane).next_multiple_of(WIDEST as u64);
        // Two healths of rows and a few more, the lanes' tables, the weights, and the root's doors.
        let doors = if open == kinds { places * rows as u64 } else { 0 };
        (2 * places + 5) * row
            + 16 * (lanes + 8)
            + ((1 << open) + doors) * size_of::<Weight>() as u64
    };
    let held = |open: usize| tier(open) + open.checked_sub(1).map_or(0, tier) + working(open);
    (0..=kinds).map(held).max().unwrap_or(0) + (nodes + 16) * BYTES_A_NODE
}
