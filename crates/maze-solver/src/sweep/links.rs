//! Lists the traps of a subtable that matter, and where each leads.
//!
//! A step between two traps with the same first region is never needed, as the way round through the
//! region costs the same. A trap with only such neighbours is a *dead end*: all that it offers is to
//! learn its kind and step back. Any other trap of that kind beside the region offers as much, so a
//! region needs at most one dead end of each kind, and often none. That leaves four traps in ten.
//!
//! ```text
//! A B #     Both As are dead ends, and one of them is listed.
//! . . A     The upper B is one too, and is not listed, since the lower B offers its kind.
//! # B #     That one is listed, because it leads to another region.
//! # . @
//! ```
//!
//! A neighbour that no player reaches alive does not count either. So a dead end can still be the way
//! on, once its kind has proved harmless.

use std::hint::select_unpredictable;

use state_encoding::{Mask8, Mask32};

use super::places::{OUT, Trap};
use super::regions::{NEW_SAFE, NO_REGION, RegionFinder};
use crate::budget::Buffer;
use crate::error::SolveError;
use crate::graph::Graph;
use crate::graph::state::Node;

/// What is offered to a region that is out, so that no trap has anything to add.
const EVERYTHING: Mask32 = Mask32::from_bits(u32::MAX);

/// Fills the list of traps. With `keep_all`, each is listed and has its row kept. `offered` is scratch.
pub(super) fn link(
    finder: &mut RegionFinder<'_>,
    graph: &Graph<'_>,
    keep_all: bool,
    offered: &mut Buffer<'_, Mask32>,
) -> Result<(), SolveError> {
    finder.places.traps.clear();
    offered.clear();
    offered.resize(finder.places.healths.len(), Mask32::EMPTY)?;
    for region in finder.places.regions.iter().filter(|region| region.is_out) {
        offered[region.place as usize] = EVERYTHING;
    }

    // Dead ends move to the front of the finder's list, to wait until the others have been seen.
    let mut dead_ends = 0;
    for index in 0..finder.trap_count {
        let node = finder.traps[index];
        let region = finder.first_regions[node.index()];
        let leads_nowhere = |next: Node| {
            let other = finder.first_regions[next.index()];
            (other == region) | (other >= NEW_SAFE)
        };
        let around = four(graph.links(node));
        if around
            .into_iter()
            .fold((region != NO_REGION) & !keep_all, |all, next| all & leads_nowhere(next))
        {
            finder.traps[dead_ends] = node;
            dead_ends += 1;
            continue;
        }
        let mut trap = lead_on(finder, node, graph.kind(node), around, offered);
        trap.is_read |= keep_all;
        finder.places.traps.push(trap)?;
    }
    for &node in &finder.traps[..dead_ends] {
        let (region, kind) = (finder.first_regions[node.index()], graph.kind(node));
        if (finder.belief.unknown - offered[region as usize]).contains(kind) {
            offered[region as usize] = offered[region as usize].with(kind);
            let place = finder.places.of_node[node.index()];
            let links = [region; 4];
            finder.places.traps.push(Trap {
                node,
                place,
                links,
                regions: Mask8::from_bits(1),
                first_offers: Mask8::from_bits(1),
                is_read: false,
                unhurt_at: 0,
            })?;
        }
    }
    finder.places.sort_by_toll();
    finder.places.number_rows()
}

/// The trap at `node`, which offers its `kind` to the regions around it. The processor cannot predict
/// what a neighbour is, so nothing here branches on it.
#[inline(always)]
fn lead_on(
    finder: &RegionFinder<'_>,
    node: Node,
    kind: usize,
    around: [Node; 4],
    offered: &mut [Mask32],
) -> Trap {
    let about =
        |node: Node| (finder.places.of_node[node.index()], finder.first_regions[node.index()]);
    let (place, own_region) = about(node);
    let (mut links, mut any_link, mut leads_to_trap) = ([place; 4], place, false);
    let (mut regions, mut first_offers) = (0, 0);
    for (side, (next, region)) in around.map(about).into_iter().enumerate() {
        let is_region = (next == region) & (region < NO_REGION);
        let has_way_round = (region == own_region) & (region != NO_REGION);
        let is_link = is_region | (region < NEW_SAFE) & !has_way_round;
        leads_to_trap |= is_link & !is_region;

        let offers = &mut offered[select_unpredictable(is_region, next, OUT) as usize];
        let is_repeat = links.iter().fold(false, |any, &link| any | (link == next));
        regions |= u8::from((*offers != EVERYTHING) & !is_repeat) << side;
        first_offers |= u8::from(!offers.contains(kind)) << side;
        *offers = offers.with(kind);
        links[side] = select_unpredictable(is_link, next, place);
        any_link = select_unpredictable(is_link, next, any_link);
    }
    Trap {
        node,
        place,
        links: links.map(|link| select_unpredictable(link == place, any_link, link)),
        regions: Mask8::from_bits(regions),
        first_offers: Mask8::from_bits(first_offers),
        is_read: leads_to_trap | (own_region == NO_REGION),
        unhurt_at: 0,
    }
}

/// Four of `links`, with the last repeated if there are fewer.
#[inline(always)]
fn four(links: &[Node]) -> [Node; 4] {
    let link = |index: usize| links[index.min(links.len() - 1)];
    [link(0), link(1), link(2), link(3)]
}
