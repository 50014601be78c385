//! Whole packages, and the programs in them.

mod layout;
mod limits;
mod programs;

use input_parser::{GemsLimits, MazeLimits};
use problem_package::{Format, InputLimits, Package};

const FORMATS: [Format; 3] = [Format::Kattis, Format::Icpc, Format::Hydro];

fn gems(change: impl FnOnce(&mut GemsLimits)) -> InputLimits {
    let mut limits = GemsLimits::CONTEST;
    change(&mut limits);
    InputLimits::Gems(limits)
}

fn maze(change: impl FnOnce(&mut MazeLimits)) -> InputLimits {
    let mut limits = MazeLimits::CONTEST;
    change(&mut limits);
    InputLimits::Maze(limits)
}

/// `cases` copies of a game whose bags all hold `size` gems.
fn even_games([cases, colours, bags, melt, size]: [usize; 5]) -> String {
    let bag = format!("{size}{}\n", format!(" {colours}").repeat(size));
    format!("{colours} {bags} {melt}\n{}", bag.repeat(bags)).repeat(cases) + "0 0 0\n"
}

/// A start and then floor, with every weight the same.
fn bare_maze([rows, columns, kinds, health, weight]: [usize; 5]) -> String {
    let map = format!("{}\n", ".".repeat(columns)).repeat(rows).replacen('.', "$", 1);
    let weights = vec![weight.to_string(); 1 << kinds].join(" ");
    format!("{rows} {columns} {kinds} {health}\n{map}{weights}\n")
}

/// The text of the one file whose path has `part` in it.
fn file<'a>(package: &'a Package, part: &str) -> &'a str {
    let found: Vec<_> = package.files().filter(|(path, _)| path.contains(part)).collect();
    assert_eq!(found.len(), 1, "{part}");
    found[0].1
}
