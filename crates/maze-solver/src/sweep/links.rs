//! Lists the traps of a sheet that matter, and where each leads.
//!
//! A step between two traps with the same home is never needed, as the way round through the home
//! costs the same. A trap with only such neighbours is a *dead end*: all that it offers is to learn its
//! kind and step back. Any other trap of that kind beside the region offers as much, so a region needs
//! at most one dead end of each kind, and often none. That leaves about four traps in ten.

use state_encoding::Mask32;

use super::places::{Trap, UNREACHED};
use super::survey::{HOMELESS, Survey, four};
use crate::buffer::Buffer;
use crate::error::SolveError;
use crate::graph::Graph;
use crate::position::{Node, Place};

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
            (other == home) | (other == UNREACHED)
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
        let mut trap = lead_on(survey, graph, node, around);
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

#[inline(always)]
fn lead_on(survey: &Survey<'_>, graph: &Graph<'_>, node: Node, around: [Node; 4]) -> Trap {
    let (home, place) = (survey.homes[node.index()], survey.places.of_node[node.index()]);
    // As in the survey, each link is written to both lists and counted in one.
    let (mut regions, mut traps) = ([place; 4], [place; 4]);
    let (mut region_count, mut trap_count, mut seen) = (0, 0, [UNREACHED; 4]);
    for (index, next) in around.into_iter().enumerate() {
        let (other, link): (Place, Place) =
            (survey.homes[next.index()], survey.places.of_node[next.index()]);
        let is_new = seen.iter().fold(other != UNREACHED, |all, &seen| all & (seen != link));
        let is_safe = survey.belief.is_safe(graph.kind(next));
        seen[index] = if other == UNREACHED { UNREACHED } else { link };
        (regions[region_count % 4], traps[trap_count % 4]) = (link, link);
        region_count += usize::from(is_new & is_safe);
        trap_count += usize::from(is_new & !is_safe & ((other != home) | (other == HOMELESS)));
    }
    let first = if region_count > 0 {
        regions[0]
    } else if trap_count > 0 {
        traps[0]
    } else {
        place
    };
    let links = std::array::from_fn(|index| {
        let trap = index.wrapping_sub(region_count);
        let otherwise = if trap < trap_count { traps[trap % 4] } else { first };
        if index < region_count { regions[index] } else { otherwise }
    });
    let is_read = (trap_count > 0) | (region_count == 0);
    Trap { node, place, links, region_count: region_count as u8, is_read, unhurt_at: 0 }
}
