//! Lists the traps of a sheet that matter, and where each leads.
//!
//! A step between two traps with the same home is never needed, as the way round through the home
//! costs the same. A trap with only such neighbours is a *dead end*: all that it offers is to learn its
//! kind and step back. Any other trap of that kind beside the region offers as much, so a region needs
//! at most one dead end of each kind, and often none. That leaves about four traps in ten.

use std::array::from_fn;

use state_encoding::Mask32;

use super::places::Trap;
use super::survey::{HOMELESS, NEW_SAFE, Survey};
use crate::buffer::Buffer;
use crate::error::SolveError;
use crate::graph::Graph;
use crate::position::Node;

/// Fills the list of traps. With `keep_all`, each is listed and has its row kept. `offered` is scratch.
pub(super) fn link(
    survey: &mut Survey<'_>,
    graph: &Graph<'_>,
    keep_all: bool,
    offered: &mut Buffer<'_, Mask32>,
) -> Result<(), SolveError> {
    survey.places.traps.clear();
    offered.clear();
    offered.resize(survey.places.healths.len(), Mask32::EMPTY)?;
    for region in survey.places.regions.iter().filter(|region| region.is_out) {
        offered[region.place as usize] = survey.belief.unknown;
    }

    // Dead ends move to the front of the survey's list, to wait until the others have been seen.
    let mut dead_ends = 0;
    for index in 0..survey.trap_count {
        let node = survey.traps[index];
        let home = survey.homes[node.index()];
        let leads_nowhere = |next: Node| {
            let other = survey.homes[next.index()];
            (other == home) | (other >= NEW_SAFE)
        };
        let around = four(graph.links(node));
        if around
            .into_iter()
            .fold((home != HOMELESS) & !keep_all, |all, next| all & leads_nowhere(next))
        {
            survey.traps[dead_ends] = node;
            dead_ends += 1;
            continue;
        }
        let mut trap = lead_on(survey, node, around);
        trap.is_read |= keep_all;
        for &region in &trap.links[..trap.region_count.into()] {
            offered[region as usize] = offered[region as usize].with(graph.kind(node));
        }
        survey.places.traps.push(trap)?;
    }
    for &node in &survey.traps[..dead_ends] {
        let (home, kind) = (survey.homes[node.index()], graph.kind(node));
        if (survey.belief.unknown - offered[home as usize]).contains(kind) {
            offered[home as usize] = offered[home as usize].with(kind);
            let place = survey.places.of_node[node.index()];
            let links = [home; 4];
            survey.places.traps.push(Trap {
                node,
                place,
                links,
                region_count: 1,
                is_read: false,
                unhurt_at: 0,
            })?;
        }
    }
    survey.places.sort_by_toll();
    Ok(())
}

/// The trap at `node`, linked to each region around it once, and to each trap with another home.
#[inline(always)]
fn lead_on(survey: &Survey<'_>, node: Node, around: [Node; 4]) -> Trap {
    let (home, place) = (survey.homes[node.index()], survey.places.of_node[node.index()]);
    let homes = around.map(|next| survey.homes[next.index()]);
    let places = around.map(|next| survey.places.of_node[next.index()]);
    // As in the survey, every neighbour is written down, and only some are counted.
    let (mut links, mut count) = ([place; 8], 0);
    for index in 0..4 {
        let is_first = homes[..index]
            .iter()
            .zip(places)
            .fold(true, |all, (&other, link)| all & ((other != link) | (other != homes[index])));
        links[count % 4] = homes[index];
        // A region is its own home.
        count +=
            usize::from(is_first & (homes[index] == places[index]) & (homes[index] < HOMELESS));
    }
    let region_count = count;
    for index in 0..4 {
        let is_trap = (homes[index] != places[index]) & (homes[index] < NEW_SAFE);
        let is_repeat = index > 0 && around[index] == around[index - 1];
        links[count % 8] = places[index];
        count += usize::from(is_trap & !is_repeat & ((homes[index] != home) | (home == HOMELESS)));
    }
    let first = if count == 0 { place } else { links[0] };
    let links = from_fn(|index| if index < count { links[index] } else { first });
    let is_read = (count > region_count) | (region_count == 0);
    Trap { node, place, links, region_count: region_count as u8, is_read, unhurt_at: 0 }
}

/// Four of `links`, with the last repeated if there are fewer.
#[inline(always)]
fn four(links: &[Node]) -> [Node; 4] {
    let link = |index: usize| links[index.min(links.len() - 1)];
    [link(0), link(1), link(2), link(3)]
}
