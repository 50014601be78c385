use std::path::Path;

use solution_runner::{Ending, Files, Limits, Program};

use crate::{Habits, run, shell};

fn named(files: &str) -> Limits {
    Limits::new().files(files.parse::<Files>().unwrap())
}

#[test]
fn a_built_solution_gets_a_new_folder_for_each_run() {
    let habits = Habits::get();
    for _ in 0..2 {
        let run = habits.run("uses-files", &named("task.in,task.out"));
        assert_eq!((run.ending(), run.output()), (Ending::Finished, &b"input"[..]));
        assert!(run.files_made().is_empty());
    }
    let run = habits.run("uses-files", &Limits::new());
    assert_eq!(run.files_made(), ["task.out"]);
    let folder = Path::new(str::from_utf8(run.output()).unwrap());
    assert!(folder.is_absolute() && !folder.exists());

    let run = habits.run("uses-files", &named("other.in,other.out"));
    assert!(run.output().is_empty() && run.files_made() == ["task.out"]);
    assert_eq!(habits.run("fills-a-file", &Limits::new()).ending(), Ending::FileLimit);
}

#[test]
fn a_command_runs_in_our_folder() {
    let run = run(&Program::new("cat").args(["Cargo.toml"]), &Limits::new());
    assert!(run.output().starts_with(b"[package]") && run.files_made().is_empty());
}

#[test]
fn with_named_files_a_commands_paths_still_work() {
    let manifest = std::fs::read("Cargo.toml").unwrap();
    let here = std::env::current_dir().unwrap();
    let from_above = Path::new("..").join(here.file_name().unwrap()).join("Cargo.toml");
    let from_root = "../".repeat(here.components().count()) + "bin/cp";
    let commands = [
        Program::new("cp").args(["Cargo.toml", "out"]),
        Program::new(from_root).args([from_above, "out".into()]),
        shell("cat ./Cargo.toml>out"),
    ];
    for command in commands {
        let run = run(&command, &named("in,out"));
        assert!(run.output() == manifest && run.files_made().is_empty(), "{command:?}");
    }
    // Files of ours that share the names are neither read nor written.
    let copy = Program::new("cp").args(["Cargo.toml", "no-such-file"]);
    assert_eq!(run(&copy, &named("Cargo.toml,no-such-file")).output(), b"input");
    assert_eq!(run(&shell("mkfifo out"), &named("in,out")).output(), b"");
}

#[test]
fn only_two_plain_names_will_do() {
    for text in ["", "a", "a,", ",b", "a,a", "a,b,c", "d/a,b", "a,/b", "a,..", ".,b", "a/,b"] {
        assert!(text.parse::<Files>().is_err(), "{text}");
    }
    assert_eq!("a.in, a.out".parse::<Files>().unwrap().to_string(), "a.in,a.out");
}
