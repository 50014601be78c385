//! Whole packages, and the programs in them.

mod inputs;
mod layout;
mod programs;
mod refusals;

use input_parser::{GemsLimits, MazeLimits};
use problem_package::{Package, Problem};

fn gems(change: impl FnOnce(&mut GemsLimits)) -> Problem {
    let mut limits = GemsLimits::CONTEST;
    change(&mut limits);
    Problem::Gems(limits)
}

fn maze(change: impl FnOnce(&mut MazeLimits)) -> Problem {
    let mut limits = MazeLimits::CONTEST;
    change(&mut limits);
    Problem::Maze(limits)
}

/// The one file whose path has `part` in it.
fn file<'a>(package: &'a Package, part: &str) -> (&'a str, &'a str) {
    let found: Vec<_> = package.files().filter(|(path, _)| path.contains(part)).collect();
    assert_eq!(found.len(), 1, "{part}");
    found[0]
}
