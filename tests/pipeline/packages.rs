//! `judge package`, and the harder versions that it shares with `gen` and `validate`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use libtest_mimic::Trial;
use walkdir::WalkDir;

use crate::desk::{Desk, text, trials};
use crate::script::{Script, run_all};

pub(crate) const SCRIPTS: &[Script] = &[("package", small_package), ("harder-refused", refused)];

pub(crate) fn trials() -> Vec<Trial> {
    trials![
        a_default_hydro_takes_both_contests_in_java_too,
        a_seed_gives_the_same_archive_and_only_force_replaces_it,
        force_removes_our_older_files_and_no_others,
        only_rows_or_columns_lift_the_contests_map_sizes,
        validate_takes_what_gen_makes_and_no_more,
        validate_writes_testlibs_overview_log,
    ]
}

fn small_package(desk: &mut Desk) {
    desk.run("package gems out --format icpc --seed 1 --bags 9");
    desk.list("out/statement").show("out/problem.yaml").show("out/data/sample/01-sample.ans");
    // Without gems this is quick to solve, but the model solution still fills its tables.
    desk.run("package gems out.zip --format hydro --seed 1 --bags 28 --cases 1 --colours 0");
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

fn a_default_hydro_takes_both_contests_in_java_too() {
    let desk = Desk::new();
    for problem in ["gems", "maze"] {
        let output = desk.output(&["package", problem, "out", "--format=hydro", "--seed=1"]);
        assert_eq!(text(&output.stderr), "wrote out\n");
        let configuration = desk.read(&format!("out/{problem}/testdata/config.yaml"));
        let times = configuration.lines().filter_map(|line| line.strip_suffix("ms }"));
        let times = times.map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap());
        assert!((20_000..=30_000).contains(&times.sum::<u64>()), "{configuration}");
    }
}

fn a_seed_gives_the_same_archive_and_only_force_replaces_it() {
    let desk = Desk::new();
    let package = |rest| succeeds(&desk, &format!("package gems --format kattis --bags 9 {rest}"));
    let bytes = |name| fs::read(desk.path(name)).unwrap();
    assert!(package("a.zip --seed 1") && package("b.zip --seed 1") && !package("b.zip --seed 2"));
    assert!(bytes("a.zip").starts_with(b"PK") && bytes("a.zip") == bytes("b.zip"));
    assert!(package("b.zip --seed 2 --force") && bytes("a.zip") != bytes("b.zip"));
}

fn force_removes_our_older_files_and_no_others() {
    let mut desk = Desk::new();
    let package = |desk: &Desk, rest: &str| {
        desk.output(
            &format!("package {rest} --format kattis --seed 1").split(' ').collect::<Vec<_>>(),
        )
    };
    let files = |desk: &Desk, folder| -> BTreeSet<_> {
        let entries = WalkDir::new(desk.path(folder)).into_iter().map(Result::unwrap);
        entries.map(|it| it.path().strip_prefix(desk.path(folder)).unwrap().to_owned()).collect()
    };
    assert!(package(&desk, "gems out --bags 9").status.success());
    assert!(package(&desk, "gems fresh --bags 5").status.success());
    let mine = [
        "notes.txt",
        "data/secret/05-mine.in",
        "data/secret/46-random.in",
        "submissions/accepted/gems.rs",
    ];
    for name in mine.iter().chain(&["problem.yaml"]) {
        desk.file(&format!("out/{name}"), "mine");
    }
    for older in ["secret/40-random.in", "secret/40-random.ans", "sample/02-sample.in"] {
        desk.file(&format!("out/data/{older}"), "");
    }
    let old_validator = "//! Exits with 42 if standard input is a valid input of Gems Fight";
    desk.file("out/input_validators/validate.rs", old_validator);

    let before = files(&desk, "out");
    assert!(!package(&desk, "gems out --bags 5").status.success());
    assert!(files(&desk, "out") == before && desk.read("out/problem.yaml") == "mine");

    let output = package(&desk, "gems out --bags 5 --force");
    let mut expected = files(&desk, "fresh");
    expected.extend(mine.map(PathBuf::from));
    assert_eq!(files(&desk, "out"), expected);
    assert_eq!(desk.read("out/problem.yaml"), desk.read("fresh/problem.yaml"));
    let kept = "new ones: out/data/secret/05-mine.in, out/data/secret/46-random.in\n";
    assert!(desk.as_on_linux(text(&output.stderr)).contains(kept), "{output:?}");
}

fn only_rows_or_columns_lift_the_contests_map_sizes() {
    let mut desk = Desk::new();
    let map = format!("{}\n", ".".repeat(30)).repeat(30).replacen('.', "$", 1);
    desk.file("a.in", format!("30 30 1 1\n{map}1 1\n"));
    for (flag, keeps_them) in [("--health=1", true), ("--rows=30", false)] {
        let validated = desk.output(&["validate", "maze", "a.in", flag]);
        assert!(validated.status.success());
        assert_eq!(text(&validated.stderr).contains("30 × 29"), keeps_them, "{flag}");
    }
    assert!(succeeds(&desk, "package maze out --format icpc --seed 1 --health 6"));
    assert!(desk.read("out/input_validators/validate.cpp").contains("{{30, 29}, {25, 30}}"));
}

fn validate_writes_testlibs_overview_log() {
    let mut desk = Desk::new();
    desk.file("a.in", "0 0 0\n");
    assert!(succeeds(&desk, "validate gems a.in --testset tests --testOverviewLogFileName log"));
    assert_eq!(desk.read("log"), "");
    assert!(succeeds(&desk, "validate gems a.in --testOverviewLogFileName stderr"));
    assert!(!succeeds(&desk, "validate gems a.in --testOverviewLogFileName a.in"));
    assert!(desk.read("a.in") == "0 0 0\n" && !desk.path("stderr").exists());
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
