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

use state_encoding::Mask32;

use super::places::Trap;
use super::regions::{NEW_SAFE, NO_REGION, RegionFinder};
use crate::budget::Buffer;
use crate::error::SolveError;
use crate::graph::Graph;
use crate::graph::state::{Node, Place};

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
        offered[region.place as usize] = finder.belief.unknown;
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
        let mut trap = lead_on(finder, node, around);
        trap.is_read |= keep_all;
        for &region in &trap.links[..trap.region_count.into()] {
            offered[region as usize] = offered[region as usize].with(graph.kind(node));
        }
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
                region_count: 1,
                is_read: false,
                unhurt_at: 0,
            })?;
        }
    }
    finder.places.sort_by_toll();
    Ok(())
}

/// The trap at `node`, linked once to each region around it, then to each trap worth a step.
#[inline(always)]
fn lead_on(finder: &RegionFinder<'_>, node: Node, around: [Node; 4]) -> Trap {
    let about =
        |node: Node| (finder.places.of_node[node.index()], finder.first_regions[node.index()]);
    let ((place, own_region), around) = (about(node), around.map(about));
    let (mut links, mut count) = ([place; 4], 0);
    let mut link_if = |is_wanted: bool, next: Place| {
        if is_wanted && !links.contains(&next) {
            links[count] = next;
            count += 1;
        }
        count
    };
    let mut region_count = 0;
    for (next, region) in around {
        region_count = link_if(next == region && region < NO_REGION, next);
    }
    for (next, region) in around {
        let has_way_round = region == own_region && region != NO_REGION;
        link_if(region < NEW_SAFE && !has_way_round, next);
    }
    let first = links[0];
    links[count..].fill(first);
    let is_read = count > region_count || region_count == 0;
    Trap { node, place, links, region_count: region_count as u8, is_read, unhurt_at: 0 }
}

/// Four of `links`, with the last repeated if there are fewer.
#[inline(always)]
fn four(links: &[Node]) -> [Node; 4] {
    let link = |index: usize| links[index.min(links.len() - 1)];
    [link(0), link(1), link(2), link(3)]
}
