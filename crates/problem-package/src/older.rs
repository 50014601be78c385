//! Knows the files of older packages, which a new one in the same folder should not stand beside.

use stress_kit::Problem;

/// Files of ours that not every package has, by their paths and first words. Left in place, the
/// validator would refuse a harder version's tests, the other problem's solution would fail, Hydro would
/// show this statement and no other, and DOMjudge would take the older time limit.
const OBSTACLES: [(&str, &str); 9] = [
    ("input_validators/validate.rs", "//! Exits with 42 if standard input is a valid input of "),
    ("submissions/accepted/gems.rs", "//! Gems Fight, by a table over the sets of bags that"),
    ("submissions/accepted/maze.rs", "//! The trap maze, by a sweep over all that the player"),
    ("submissions/accepted/gems.cpp", "// Gems Fight, in O(2^B (B + G)) time for a game."),
    ("submissions/accepted/maze.cpp", "// The trap maze, in O(3^K H m n) time."),
    ("gems/problem.md", "Alice and Bob have $B$ bags of gems, in $G$ colours, and one cooker"),
    ("maze/problem.md", "You are in a maze of $m$ rows and $n$ columns, and you have its map."),
    ("domjudge-problem.ini", "name='Gems Fight'\ntimelimit="),
    ("domjudge-problem.ini", "name='The Trap Maze'\ntimelimit="),
];

pub(crate) fn is_obstacle(path: &str, start: &[u8]) -> bool {
    OBSTACLES.iter().any(|&(ours, words)| path == ours && start.starts_with(words.as_bytes()))
}

/// Whether it is named as a suite's tests are, like `07-cycle.in`: by a number up to `most_tests`, and
/// a kind of test of any problem.
pub(crate) fn is_suite_test(name: &str, most_tests: usize) -> bool {
    let Some((number, rest)) = name.split_once('-') else { return false };
    let Some((kind, "in" | "ans" | "out")) = rest.split_once('.') else { return false };
    (1..=most_tests).any(|ours| number == format!("{ours:02}"))
        && Problem::ALL.iter().any(|problem| problem.test_kinds().contains(&kind))
}
