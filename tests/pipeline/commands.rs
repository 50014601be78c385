//! Snapshots of the flags, and of the commands that take more than one input file.

use libtest_mimic::Trial;

use crate::desk::{Desk, text, trials};
use crate::script::{GAMES, ONE_IN_SIXTEEN, Script, run_all};

pub(crate) const SCRIPTS: &[Script] = &[
    ("help", help),
    ("usage-errors", usage_errors),
    ("validate-many", validate_many),
    ("gen", generate),
    ("gen-refused", generate_refused),
    ("check-gems", check_gems),
    ("check-maze", check_maze),
];

pub(crate) fn trials() -> Vec<Trial> {
    trials![completions]
}

fn help(desk: &mut Desk) {
    desk.run("--help");
    run_all(
        desk,
        ["solve", "explain", "validate", "gen", "check", "stress", "completions"]
            .map(|command| format!("{command} -h")),
    );
}

fn completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let output = Desk::new().output(&["completions", shell]);
        assert!(output.status.success() && text(&output.stdout).contains("max-memory"), "{shell}");
    }
}

fn usage_errors(desk: &mut Desk) {
    desk.file("games.in", GAMES).file("maze.in", ONE_IN_SIXTEEN);
    let lines = [
        "solve chess games.in",
        "solve gems missing.in",
        "solve gems",
        "solve gems games.in --threads 0",
        "explain gems games.in --svg out.svg",
        "explain maze maze.in --after 1",
        "explain maze maze.in --svg missing/out.svg",
        "explain maze maze.in --svg ./maze.in",
        "explain maze maze.in --svg -",
        "explain gems games.in --case 0",
        "stress gems --save games.in -- cat games.in",
        "stress maze --timeout 0 -- true",
        "stress maze -- ./missing",
    ];
    run_all(desk, lines);
}

fn validate_many(desk: &mut Desk) {
    desk.file("a.in", "1 2 0 1\n$@\n1\n")
        .file("b.in", ONE_IN_SIXTEEN)
        .file("c.in", "1 2 1 1\n$@\n1\n");
    desk.run("validate maze a.in b.in c.in").run("validate maze missing.in b.in");
}

/// The same seed must give the same bytes on every machine.
fn generate(desk: &mut Desk) {
    let gems = ["random", "few-colours", "scarce", "alice-sweeps", "bob-sweeps"];
    run_all(
        desk,
        gems.map(|shape| format!("gen gems --seed 7 --shape {shape} --cases 1 --bags 3")),
    );
    desk.run("gen gems --seed 7 --shape decline --cases 1");
    let drawn = [
        "random",
        "corridors",
        "barriers",
        "snake",
        "hall",
        "comb",
        "long-walk",
        "zero-weights",
        "heavy",
        "lopsided",
    ];
    run_all(
        desk,
        drawn.map(|shape| {
            format!("gen maze --seed 7 --shape {shape} --rows 7 --columns 11 --kinds 2")
        }),
    );
    let searched = ["cycle", "dead-end", "backtrack", "second-step", "near-tie"];
    run_all(desk, searched.map(|shape| format!("gen maze --seed 7 --shape {shape}")));

    let fresh = desk.output(&["gen", "maze"]);
    let seed = text(&fresh.stderr).trim().strip_prefix("seed: ").unwrap();
    assert_eq!(desk.output(&["gen", "maze", "--seed", seed]).stdout, fresh.stdout);
}

fn generate_refused(desk: &mut Desk) {
    desk.file("gems02.out", "mine\n");
    let flags = [
        "maze --shape decline",
        "maze --bags 3",
        "maze --rows 2001",
        "gems --cases 999999999",
        "maze --shape cycle --kinds 9",
        "gems --suite .",
    ];
    run_all(desk, flags.map(|flags| format!("gen {flags} --seed 1")));
    assert!(!desk.path("gems01.in").exists());
    desk.show("gems02.out");
}

fn check_gems(desk: &mut Desk) {
    desk.file("games.in", GAMES);
    for output in ["3 \r\n-3", "3\n3\n", "3\n", "3\n-3\n0\n", "+3\n-3\n"] {
        desk.file("mine.out", output).run("check gems games.in mine.out");
    }
    desk.file("jury.out", "3\n").run("check gems games.in mine.out jury.out");
    run_all(
        desk,
        ["check gems games.in missing.out", "check gems mine.out mine.out", "check gems games.in"],
    );
}

fn check_maze(desk: &mut Desk) {
    desk.file("maze.in", format!("Sample\n{ONE_IN_SIXTEEN}")).file("jury.out", "0.063\n");
    desk.file("mine.out", "0.062\n")
        .run("check maze maze.in mine.out")
        .file("maze.in", ONE_IN_SIXTEEN);
    for output in [&b"0.062\n"[..], b"0.064\n", b"0.0625\n", b"-nan\n", b"\xff\x1b[2J"] {
        desk.file("mine.out", output).run("check maze maze.in mine.out jury.out");
    }
    desk.run("check maze maze.in jury.out mine.out");
    desk.file("wrong.out", "0.600\n").run("check maze maze.in jury.out wrong.out");
}
