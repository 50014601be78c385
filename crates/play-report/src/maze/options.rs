//! The table of what the player can do first.

use std::io::{self, Write};

use maze_solver::{Choice, Direction, Policy};

use super::summary::both_ways;
use crate::table::write_table;
use crate::words::abridged;

const LONGEST_PATH: usize = 24;

pub(super) fn write_options(out: &mut impl Write, policy: &Policy<'_>) -> io::Result<()> {
    if policy.omits_options() {
        return writeln!(out, "\nThe options are left out: they need more memory than is allowed.");
    }
    if policy.options().is_empty() {
        return Ok(());
    }
    writeln!(out, "\nWhat each option leads to, with the best play after it:")?;
    let headings = ["next", "walk", ">moves", ">damage", ">risk", "gets out", ""];
    write_table(out, headings, policy.options().iter().map(row))
}

fn row(option: &Choice) -> [String; 7] {
    [
        option.trap().map_or("exit".into(), |kind| kind.to_string()),
        abridged(&option.path().map(Direction::letter).collect::<String>(), LONGEST_PATH),
        option.path().len().to_string(),
        option.damage().to_string(),
        option.trap().map_or("none".into(), |_| option.risk().to_string()),
        both_ways(option.chance()),
        if option.is_best() { "best" } else { "" }.into(),
    ]
}
