//! The CPU time of `judge mark`, beside that of only compiling and running the same solutions.
//!
//! The arguments are the sizes of the classes: 40 and 400 by default. It needs `g++`.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

const JUDGE: &str = env!("CARGO_BIN_EXE_judge");
const SOLUTION: &str = include_str!("maze.cpp");

/// In seconds, with all that it starts.
fn cpu_time(command: &mut Command) -> f64 {
    let usage = command.stderr(Stdio::null()).spawn().and_then(|mut it| it.wait4()).unwrap().rusage;
    (usage.utime + usage.stime).as_secs_f64()
}

/// Every third student is wrong, each in one of four ways.
fn write_class(class: &Path, students: usize) {
    for student in 0..students {
        let mistake = if student % 3 == 0 { 1 + student / 3 % 4 } else { 0 };
        let folder = class.join(format!("s{student}"));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("maze.cpp"), format!("#define MISTAKE {mistake}\n{SOLUTION}"))
            .unwrap();
    }
}

fn compiling_and_running(class: &Path, tests: &Path) -> f64 {
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let (program, mut seconds) = (class.with_extension("exe"), 0.0);
    for source in entries(class).map(|student| student.join("maze.cpp")) {
        seconds += cpu_time(Command::new("g++").args(["-O2", "-o"]).args([&program, &source]));
        for test in entries(tests).filter(|path| path.extension().is_some_and(|it| it == "in")) {
            let input = File::open(test).unwrap();
            seconds += cpu_time(Command::new(&program).stdin(input).stdout(Stdio::null()));
        }
    }
    seconds
}

fn marking(class: &Path, students: usize) -> f64 {
    let (sheet, mut judge) = (class.with_extension("csv"), Command::new(JUDGE));
    judge.args(["mark", "--problem=maze", "--csv"]).arg(class);
    let seconds = cpu_time(judge.stdout(File::create(&sheet).unwrap()));
    let accepted = fs::read_to_string(sheet).unwrap().matches("accepted").count();
    assert_eq!(accepted, students - students.div_ceil(3), "the marks are wrong");
    seconds
}

fn main() {
    let given = Vec::from_iter(std::env::args().filter_map(|word| word.parse().ok()));
    let scratch = tempfile::tempdir().unwrap();
    let tests = scratch.path().join("tests");
    cpu_time(Command::new(JUDGE).args(["gen", "maze", "--seed=1", "--suite"]).arg(&tests));

    let mut first = None;
    for students in if given.is_empty() { vec![40, 400] } else { given } {
        let class = scratch.path().join(format!("class-{students}"));
        write_class(&class, students);
        let marked = marking(&class, students);
        print!("{students} students: marked in {marked:.2} s, ");
        match first {
            Some((few, theirs)) => println!("{:.2} times as long as {few}", marked / theirs),
            None => {
                let bare = compiling_and_running(&class, &tests);
                println!("{:.2} times the {bare:.2} s of compiling and running", marked / bare);
                first = Some((students, marked));
            }
        }
    }
}
