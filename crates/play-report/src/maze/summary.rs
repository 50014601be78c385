//! The sentences that open a report, in text and in SVG alike.

use maze_solver::{Discovery, Policy, Probability, Walk};

use super::outline::harm;
use crate::format::{abridged, counted};

const LONGEST_WALK: usize = 32;

/// The answer, without a full stop.
pub(super) fn headline(policy: &Policy<'_>) -> String {
    let walk = abridged(&spelling(policy.after()), LONGEST_WALK);
    let after = if walk.is_empty() { walk } else { format!(" after {walk}") };
    format!("The best chance of getting out{after} is {}", both_ways(policy.probability()))
}

/// What the given walk taught and cost, and why there are no steps if there are none.
pub(super) fn remarks(policy: &Policy<'_>) -> Vec<String> {
    let (walk, mut remarks) = (policy.after(), Vec::new());
    if !walk.moves().is_empty() {
        let moves = counted(walk.moves().len(), "move");
        let lost = if walk.damage() == 0 { "no".into() } else { walk.damage().to_string() };
        remarks.push(format!(
            "That walk of {moves} ends at {}. It costs {lost} health, which leaves {}.",
            walk.end(),
            walk.health()
        ));
        remarks.extend(walk.discoveries().iter().map(discovery));
        if walk.discoveries().is_empty() {
            remarks.push("Nothing is learnt on it.".into());
        }
    }
    if walk.is_out() {
        remarks.push("The player is out.".into());
    } else if walk.health() == 0 && walk.damage() > 0 {
        remarks.push("The player is dead.".into());
    } else if policy.steps().is_empty() {
        remarks.push("In no possible world can an exit be reached alive.".into());
    }
    remarks
}

fn discovery(found: &Discovery) -> String {
    let (kind, harm, risk) = (found.kind(), harm(found.is_harmful()), both_ways(found.risk()));
    format!("At {}, {kind} proves {harm}; the risk was {risk}.", found.at())
}

/// As in `RD,harmful,LL`.
pub(super) fn spelling(walk: &Walk) -> String {
    let mut text = String::new();
    for next in walk.moves() {
        text.push(next.direction().letter());
        if let Some(harmful) = next.found_harmful() {
            text.extend([",", harm(harmful), ","]);
        }
    }
    text.trim_end_matches(',').into()
}

/// As in `0.679 (19/28)`.
pub(super) fn both_ways(chance: Probability) -> String {
    if chance.denominator() == 1 {
        chance.to_string()
    } else {
        format!("{chance} ({})", chance.exact())
    }
}
