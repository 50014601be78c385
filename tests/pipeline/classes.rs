//! `judge test`, on one solution and on a class.

use std::fs;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::desk::{Desk, judge, root, text, trials};
use crate::script::{GAMES, Script};

pub(crate) const SCRIPTS: &[Script] =
    &[("test-class", a_class), ("test-one", one_solution), ("test-own-tests", own_tests)];

pub(crate) fn trials() -> Vec<Trial> {
    trials![
        the_contests_limits_hold_unless_changed,
        a_solution_that_hangs_on_the_samples_is_given_no_more,
        #[cfg(unix)]
        names_stay_text_and_a_missing_compiler_stops_nobody,
    ]
}

fn a_class(desk: &mut Desk) {
    let usual = fs::read_to_string(root().join("tests/solutions/maze_usual.rs")).unwrap();
    let right = fs::read_to_string(root().join("tests/pipeline/planted/maze_table.rs"))
        .unwrap()
        .replace("pub(super) ", "")
        + r#"fn main() { print!("{}", answer("right", &std::io::read_to_string(std::io::stdin()).unwrap())) }"#;
    fs::create_dir_all(desk.path("class/late")).unwrap();
    for (name, source) in [
        ("s01.rs", &*right),
        ("s02.rs", &usual),
        ("s03.rs", &right.replace("\"right\"", "\"known-is-free\"")),
        ("late/s04.rs", "fn main() { panic!() }"),
        ("notes.txt", "not a source"),
    ] {
        fs::write(desk.path("class").join(name), source).unwrap();
    }
    desk.run("test maze class --time-limit 1000");
}

fn one_solution(desk: &mut Desk) {
    desk.run_planted("test maze --time-limit 1000", "maze-drops-rare-harm");
}

fn own_tests(desk: &mut Desk) {
    fs::create_dir(desk.path("data")).unwrap();
    desk.run_planted("test gems --tests data", "gems-right");
    desk.file("data/small2.in", GAMES.replace('\n', "\r\n")).file("data/small2.out", "3\n3\n");
    desk.file("data/small10.in", "1, 0, 1\n0, 0, 0\n").file("data/small10.ans", "0\n");
    desk.file("data/._1.in", "what macOS leaves in a zip\n");
    desk.file("data/1.in", "1 1 20\n1 1\n0 0 0\n");
    desk.run_planted("test gems --tests data", "gems-right");
    desk.run_planted("test gems --tests data --melt 20", "gems-no-bags-ends");
    desk.file("data/1.in", "1 1 2\n1 7\n0 0 0\n")
        .run_planted("test gems --tests data", "gems-right");
}

fn desk_with_one_test() -> Desk {
    let mut desk = Desk::new();
    desk.file("sample.in", GAMES);
    desk
}

fn the_contests_limits_hold_unless_changed() {
    let (gems, mut maze) = (desk_with_one_test(), Desk::new());
    maze.file("1.in", "1 2 1 1\n$@\n1 1\n");
    for (desk, solution, flag, ending) in [
        (&gems, "gems-right+holds-400-mib", "--time-limit=1000", "memory limit: more than 320 MiB"),
        (
            &gems,
            "gems-right+holds-100-mib",
            "--memory-limit=50MiB",
            "memory limit: more than 50 MiB",
        ),
        (&maze, "maze-right+holds-400-mib", "--time-limit=1000", "\naccepted\n"),
        (&maze, "maze-right+spins", "--kinds=5", "time limit: still running after 1 s"),
        (&maze, "maze-right+named-files", "--files=maze.in,maze.out", "\naccepted\n"),
    ] {
        let output = desk.judge_planted("test", solution, &["--tests=.", flag]);
        assert!(text(&output.stdout).contains(ending), "{output:?}");
        assert_eq!(output.status.code(), Some(i32::from(!ending.contains("accepted"))));
    }
}

fn a_solution_that_hangs_on_the_samples_is_given_no_more() {
    let output = Desk::new().judge_planted("test", "maze-right+spins", &["--time-limit=0.05"]);
    assert!(text(&output.stdout).contains("the other 42 were not run"), "{output:?}");
}

#[cfg(unix)]
fn names_stay_text_and_a_missing_compiler_stops_nobody() {
    const NAME: &str = "=1,\"2\"\t\u{1B}[2J.rs";
    let mut desk = desk_with_one_test();
    desk.file(NAME, "not Rust").file("other.c", "");
    let run = |format: &[&str]| {
        let mut judge = judge();
        judge.args(["test", "gems", "--tests=.", "other.c", NAME]).args(format);
        let output = judge.current_dir(desk.path("")).env("CC", "no-such-cc").output().unwrap();
        let errors = text(&output.stderr);
        assert!(
            output.status.code() == Some(2) && errors.contains("other.c: not judged"),
            "{errors}"
        );
        assert!(errors.contains("compile error:\n") && !errors.contains('\u{1B}'), "{errors}");
        text(&output.stdout).to_owned()
    };
    assert!(run(&[]).contains(r#"=1,"2"\t\u{1b}[2J.rs  compile error  0/1"#));
    assert_eq!(
        run(&["--csv"]),
        "solution,verdict,passed,tests,seconds,mebibytes,mistake\n\"'=1,\"\"2\"\"\\t\\u{1b}[2J.rs\",compile error,0,1,0.0,0,\n"
    );
    let row: Value = serde_json::from_str(&run(&["--json"])).unwrap();
    assert!(
        row["solution"] == NAME && row["verdict"] == "compile error" && row["mistake"].is_null()
    );
}
