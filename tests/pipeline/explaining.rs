//! The flags of `explain`, and inputs too large for its report.

use libtest_mimic::Trial;

use crate::desk::{Desk, text, trials};
use crate::inputs::show_json;
use crate::script::{GAMES, Script, run_all};

const SAMPLE: &str = "4 3 2 2\n.$.\nA#B\nA#B\n.@.\n30 30 20 20\n";

pub(crate) const SCRIPTS: &[Script] = &[
    ("explain-after", explain_after),
    ("explain-after-a-walk", explain_after_a_walk),
    ("explain-bad-walks", explain_bad_walks),
    ("explain-options", explain_options),
    ("explain-gems-table", explain_gems_table),
    ("explain-maze-table", explain_maze_table),
    ("explain-gems-page", explain_gems_page),
    ("explain-maze-page", explain_maze_page),
    ("explain-large-game", explain_large_game),
    ("explain-large-maze", explain_large_maze),
];

pub(crate) fn trials() -> Vec<Trial> {
    trials![
        a_case_keeps_its_number,
        the_picture_starts_after_the_walk,
        a_table_past_the_budget_is_refused_before_anything_is_written,
        a_page_goes_with_any_output_and_replaces_no_other_file,
        options_that_do_not_fit_the_budget_are_left_out
    ]
}

fn explain_after(desk: &mut Desk) {
    desk.file("games.in", GAMES);
    let flags = [
        "--case 1 --after 3,1",
        "--case 2 --after 2,1",
        "--after 3,1",
        "--after 5",
        "--after 1,1",
        "--after 0",
        "--case 3",
    ];
    run_all(desk, flags.map(|flags| format!("explain gems games.in {flags}")));
    show_json(desk, "explain gems games.in --case 1 --after 3 --after 1 --json", "after-3-1.json");
}

fn explain_after_a_walk(desk: &mut Desk) {
    desk.file("maze.in", SAMPLE);
    let walks =
        ["RD,harmful", "L", "RD,harmful,D", "LD,harmless,DDR", "RD,harmful,ULLD,harmless,DDR"];
    run_all(desk, walks.map(|walk| format!("explain maze maze.in --after {walk}")));
    show_json(
        desk,
        "explain maze maze.in --after RD --after harmful --json",
        "after-RD-harmful.json",
    );
    desk.file("hopeless.in", "1 4 1 2\n$AA@\n1 1\n")
        .run("explain maze hopeless.in --after R,harmful");
}

/// A way out that costs health, too long to spell, beside a trap from which there is none.
fn explain_options(desk: &mut Desk) {
    let corridor = ".".repeat(30);
    desk.file("maze.in", format!("1 39 3 3\nCA$A{corridor}A@...\n0 1 0 0 0 1 0 0\n"));
    desk.run("explain maze maze.in --after R,harmful");
    show_json(desk, "explain maze maze.in --after R,harmful --json", "options.json");
}

fn explain_bad_walks(desk: &mut Desk) {
    desk.file("maze.in", SAMPLE.replace("30 30 20 20", "30 30 20 0"));
    let walks = [
        "D",
        "LL",
        "LDD",
        "L,harmless",
        "LD,harmful,DU",
        "LD,harmless,DDRR",
        "LD,harmful,URRD,harmful",
        "left",
        "harmful",
    ];
    run_all(
        desk,
        walks.map(|walk| format!("explain maze maze.in --after {walk} --svg policy.svg")),
    );
    assert!(!desk.path("policy.svg").exists());
}

fn explain_gems_table(desk: &mut Desk) {
    desk.file("games.in", "1 2 2\n1 1\n1 1\n1 0 1\n0 0 0\n");
    desk.run("explain gems games.in --table").run("explain gems games.in --table --json");
    desk.file("long.in", format!("2 7 3\n{}0 0 0\n", "1 1\n2 1 2\n".repeat(3) + "2 2 2\n"));
    desk.run("explain gems long.in --table --after 7,1,2,4");
}

fn explain_maze_table(desk: &mut Desk) {
    desk.file("maze.in", "1 4 1 1\n$A@#\n3 1\n");
    desk.run("explain maze maze.in --table --after R,harmful")
        .run("explain maze maze.in --table --json");
    desk.file("long.in", format!("1 8 6 12\n$ABCDEF@\n{}1\n", "1 ".repeat(63)));
    desk.run("explain maze long.in --table --after R,harmful,R,harmless,R,harmful,R,harmless");
}

fn explain_gems_page(desk: &mut Desk) {
    desk.file("game.in", "1 2 2\n1 1\n2 1 1\n0 0 0\n");
    show_page(desk, &["explain", "gems", "game.in"]);
}

fn explain_maze_page(desk: &mut Desk) {
    desk.file("maze.in", "1 3 1 1\n$A@\n3 1\n");
    show_page(desk, &["explain", "maze", "maze.in"]);
}

/// Shows the body of the page with a line for each block, and without what is inside its drawings.
fn show_page(desk: &mut Desk, command: &[&str]) {
    assert!(desk.output(&[command, &["--html=page.html"]].concat()).status.success());
    let page = desk.read("page.html");
    let parts =
        page[page.find("<body>").unwrap()..].split("</svg>").map(|part| match part.find("<svg") {
            Some(svg) => &part[..=svg + part[svg..].find('>').unwrap()],
            None => part,
        });
    let mut body = parts.collect::<Vec<_>>().join("…</svg>").replace("<section", "\n\n<section");
    for block in [
        "<main",
        "<nav",
        "<div class=\"sc",
        "<div class=\"facts",
        "<h3",
        "<p",
        "<li>",
        "<li ",
        "<details",
    ] {
        body = body.replace(block, &format!("\n{block}"));
    }
    std::fs::write(desk.path("page.html"), body).unwrap();
    desk.show("page.html");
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

fn the_picture_starts_after_the_walk() {
    let mut desk = Desk::new();
    desk.file("maze.in", SAMPLE);
    let output = desk.output(&["explain", "maze", "maze.in", "--after=RD,harmful", "--svg=a.svg"]);
    let picture = desk.read("a.svg");
    let opening: Vec<_> =
        text(&output.stdout).lines().take_while(|line| !line.is_empty()).collect();
    assert!(
        opening.len() == 3
            && opening.iter().all(|line| picture.contains(line.trim_end_matches('.')))
    );
    assert!(picture.contains("Health 1, gets out 0.500") && picture.contains(r#"class="given""#));
}

fn a_table_past_the_budget_is_refused_before_anything_is_written() {
    let mut desk = Desk::new();
    desk.file("gems", format!("1 1 1\n1 1\n1 32 2\n{}0 0 0\n", "1 1\n".repeat(32)));
    desk.file("maze", format!("1 2 16 1000\n$@\n{}\n", "1 ".repeat(1 << 16)));
    for (problem, message) in [("gems", "case 2 needs 16384 MiB"), ("maze", "needs up to 657")] {
        let output =
            desk.output(&["explain", problem, problem, "--table", "--json", "--html=a.html"]);
        assert!(text(&output.stderr).contains(message), "{output:?}");
        assert!(output.status.code() == Some(2) && output.stdout.is_empty());
        assert!(!desk.path("a.html").exists());
    }
}

fn a_page_goes_with_any_output_and_replaces_no_other_file() {
    let mut desk = Desk::new();
    desk.file("gems", GAMES).file("maze", SAMPLE);
    for problem in ["gems", "maze"] {
        let explain =
            |flags: &[&str]| desk.output(&[&["explain", problem, problem], flags].concat());
        let pages = [&[][..], &["--json"], &["--table"], &["--table", "--json"]].map(|flags| {
            assert_eq!(explain(&[flags, &["--html=a.html"]].concat()), explain(flags));
            let page = desk.read("a.html");
            std::fs::remove_file(desk.path("a.html")).unwrap();
            page
        });
        assert!(pages.iter().all(|page| page.starts_with("<!DOCTYPE html>") && *page == pages[0]));
        for flags in [&["--html", problem][..], &["--html=a", "--svg=a"]] {
            assert_eq!(explain(flags).status.code(), Some(2));
        }
    }
    assert_eq!([desk.read("gems"), desk.read("maze")], [GAMES, SAMPLE]);
}

/// Where that happens depends on the solver, so the least budget that gives a policy is searched for.
fn options_that_do_not_fit_the_budget_are_left_out() {
    let mut desk = Desk::new();
    let field =
        ["ABCDEFGH", "CDEFGHAB", "EFGHABCD", "GHABCDEF"].map(|row| format!("#.{row}\n")).concat();
    desk.file(
        "maze.in",
        format!("6 10 8 4\n@$########\n{field}#########@\n{}\n", "1 ".repeat(256)),
    );
    let explain = |bytes: u64, flags: &[&str]| {
        desk.output(
            &[&["explain", "maze", "maze.in", &format!("--max-memory={bytes}")], flags].concat(),
        )
    };
    let least = (1..400)
        .map(|step| 200 * step)
        .find(|&bytes| explain(bytes, &[]).status.success())
        .unwrap();
    assert!(text(&explain(least, &[]).stdout).contains("The options are left out"));
    let json = explain(least, &["--json"]);
    assert!(
        text(&json.stdout).ends_with("\"options\":null}\n")
            && text(&json.stderr).contains("--max-memory")
    );
    assert!(
        text(&explain(1 << 30, &["--json"]).stdout)
            .contains(r#""options":[{"trap":null,"path":"L""#)
    );
}
