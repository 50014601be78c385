//! The flags of `explain`, and inputs too large for its report.

use libtest_mimic::Trial;

use crate::desk::{Desk, trials};
use crate::script::{GAMES, Script, run_all};

pub(crate) const SCRIPTS: &[Script] = &[
    ("explain-after", explain_after),
    ("explain-large-game", explain_large_game),
    ("explain-large-maze", explain_large_maze),
];

pub(crate) fn trials() -> Vec<Trial> {
    trials![a_case_keeps_its_number]
}

fn explain_after(desk: &mut Desk) {
    desk.file("games.in", GAMES);
    let flags = [
        "--case 1 --after 3,1",
        "--case 1 --after 3,1 --json",
        "--case 2 --after 2,1",
        "--after 3,1",
        "--after 1,1",
        "--after 0",
        "--case 3",
    ];
    run_all(desk, flags.map(|flags| format!("explain gems games.in {flags}")));
}

fn explain_large_game(desk: &mut Desk) {
    let game = desk.output(&[
        "gen",
        "gems",
        "--seed=1",
        "--cases=1",
        "--bags=3",
        "--colours=14",
        "--melt=3",
        "--bag-size=30",
    ]);
    desk.file("game.in", game.stdout).run("explain gems game.in");
}

/// A corridor too long to draw, with more steps than are shown.
fn explain_large_maze(desk: &mut Desk) {
    desk.file("maze.in", format!("1 48 6 4\n$ABCDEF{}@\n{}1\n", ".".repeat(40), "1 ".repeat(63)))
        .run("explain maze maze.in");
}

fn a_case_keeps_its_number() {
    let output = Desk::new()
        .file("games.in", GAMES)
        .output(&["explain", "gems", "games.in", "--case=2", "--json"]);
    assert!(output.stdout.starts_with(br#"{"case":2,"lead":-3,"#), "{output:?}");
}
