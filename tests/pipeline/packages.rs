//! `judge package`, and the harder versions that it shares with `gen` and `validate`.

use std::fs;

use libtest_mimic::Trial;

use crate::desk::{Desk, text, trials};
use crate::script::{Script, run_all};

pub(crate) const SCRIPTS: &[Script] = &[
    ("package-gems-kattis", |desk| listing(desk, "gems", "kattis", "problem.yaml")),
    ("package-maze-kattis", |desk| listing(desk, "maze", "kattis", "problem.yaml")),
    ("package-gems-hydro", |desk| listing(desk, "gems", "hydro", "gems/testdata/config.yaml")),
    ("package-maze-hydro", |desk| listing(desk, "maze", "hydro", "maze/testdata/config.yaml")),
    ("harder-refused", refused),
];

pub(crate) fn trials() -> Vec<Trial> {
    trials![
        a_seed_gives_the_same_archive_and_only_force_replaces_it,
        a_folder_keeps_its_older_tests_and_names_them,
        validate_takes_what_gen_makes_and_no_more,
    ]
}

fn listing(desk: &mut Desk, problem: &str, format: &str, configuration: &str) {
    desk.run(&format!("package {problem} out --format {format} --seed 1"));
    desk.list("out").show(&format!("out/{configuration}"));
}

fn refused(desk: &mut Desk) {
    run_all(
        desk,
        [
            "package gems out --format kattis --bags 33",
            "package gems out --format kattis --kinds 3",
            "package gems out --format kattis --bags 32",
            "gen gems --suite out --seed 1 --bags 32 --cases 21",
            "gen maze --suite out --seed 1 --kinds 16 --rows 2000 --columns 2000",
            "stress maze --kinds 16 --health 1000 -- true",
            "test maze --kinds 16 --health 1000 -- true",
        ],
    );
    assert!(!desk.path("out").exists());
}

fn succeeds(desk: &Desk, line: &str) -> bool {
    desk.output(&line.split(' ').collect::<Vec<_>>()).status.success()
}

fn a_seed_gives_the_same_archive_and_only_force_replaces_it() {
    let desk = Desk::new();
    let package = |rest| succeeds(&desk, &format!("package gems --format kattis --bags 9 {rest}"));
    let bytes = |name| fs::read(desk.path(name)).unwrap();
    assert!(package("a.zip --seed 1") && package("b.zip --seed 1") && !package("b.zip --seed 2"));
    assert!(bytes("a.zip").starts_with(b"PK") && bytes("a.zip") == bytes("b.zip"));
    assert!(package("b.zip --seed 2 --force") && bytes("a.zip") != bytes("b.zip"));
}

fn a_folder_keeps_its_older_tests_and_names_them() {
    let mut desk = Desk::new();
    assert!(succeeds(&desk, "package gems out --format kattis --bags 9 --seed 1"));
    desk.file("out/problem.yaml", "mine").file("out/data/secret/99-mine.in", "mine");
    assert!(
        !succeeds(&desk, "package gems out --format kattis")
            && desk.read("out/problem.yaml") == "mine"
    );
    let output = desk.output(&[
        "package",
        "gems",
        "out",
        "--format=kattis",
        "--bags=9",
        "--seed=1",
        "--force",
    ]);
    assert!(text(&output.stderr).contains("new ones: out/data/secret/99-mine.in\n"), "{output:?}");
    assert!(
        desk.read("out/problem.yaml") != "mine"
            && desk.read("out/data/secret/99-mine.in") == "mine"
    );
}

fn validate_takes_what_gen_makes_and_no_more() {
    for (problem, shape, flags) in [
        ("gems", "decline", "--cases 21 --bags 26 --colours 9 --melt 3"),
        ("gems", "alice-sweeps", "--bags 2 --melt 20 --bag-size 11"),
        ("maze", "heavy", "--rows 31 --columns 8 --max-weight 2"),
        ("maze", "random", "--rows 8 --columns 31"),
        ("maze", "cycle", "--kinds 10 --health 5"),
        ("maze", "dead-end", "--kinds 10 --health 5"),
        ("maze", "backtrack", "--kinds 10 --health 5"),
        ("maze", "second-step", "--kinds 10 --health 50"),
        ("maze", "near-tie", "--kinds 10 --health 5"),
    ] {
        let (mut desk, words) = (Desk::new(), flags.split(' ').collect::<Vec<_>>());
        let made =
            desk.output(&[&["gen", problem, "--seed=1", "--shape", shape], &words[..]].concat());
        desk.file("made.in", made.stdout);
        assert!(succeeds(&desk, &format!("validate {problem} made.in {flags}")), "{shape} {flags}");
        for place in (1..words.len()).step_by(2) {
            let (mut lower, less) =
                (words.clone(), (words[place].parse::<u64>().unwrap() - 1).to_string());
            lower[place] = &less;
            let output = desk.output(&[&["validate", problem, "made.in"], &lower[..]].concat());
            assert_eq!(output.status.code(), Some(1), "{shape} {lower:?}");
        }
    }
}
