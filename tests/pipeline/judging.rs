//! `stress` and the suites catch each planted mistake, and pass the right solutions.

use std::fs;
use std::process::Output;

use libtest_mimic::Trial;

use crate::desk::{Desk, stems, text};
use crate::{planted, trial};

/// Each mistake, and the most bags or cells that its shrunk input may have.
const MISTAKES: [(&str, usize); 11] = [
    ("gems-bits", 2),
    ("gems-greedy", 8),
    ("gems-lead-in-a-byte", 21),
    ("gems-never-negative", 3),
    ("gems-no-bags-ends", 0),
    ("gems-stale", 6),
    ("maze-cycle", 20),
    ("maze-cycle-with-arrival", 20),
    ("maze-nan", 6),
    ("maze-no-dead-ends", 20),
    ("maze-single-precision", 20),
];

/// Mistakes that show only at the ends of the limits, where there is little to shrink.
const EXTREME_MISTAKES: [&str; 4] =
    ["maze-few-doors", "maze-ignores-rare", "maze-no-carry", "maze-short-queue"];

pub(crate) fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (problem, inputs) in [("gems", "122"), ("maze", "300")] {
        trials.push(trial(format!("judging::{problem}-right"), move || {
            let output = stress(&Desk::new(), &format!("{problem}-right"), &["--cases", inputs]);
            assert_eq!(
                (output.status.code(), text(&output.stdout)),
                (Some(0), &*format!("passed {inputs} inputs\n"))
            );
        }));
        trials.push(trial(format!("judging::{problem}-suite"), move || {
            the_suite_is_valid_and_strong(problem)
        }));
    }
    for (mistake, most) in MISTAKES {
        trials.extend((1..=3).map(|seed| {
            trial(format!("judging::{mistake}::seed-{seed}"), move || {
                is_caught_and_shrunk(mistake, most, seed)
            })
        }));
    }
    trials
}

fn stress(desk: &Desk, solution: &str, flags: &[&str]) -> Output {
    let this = std::env::current_exe().unwrap();
    desk.output(
        &[
            &["stress", &solution[..4], "--timeout=100"],
            flags,
            &["--", this.to_str().unwrap(), planted::FLAG, solution],
        ]
        .concat(),
    )
}

fn is_caught_and_shrunk(mistake: &str, most: usize, seed: u64) {
    let (desk, problem) = (Desk::new(), &mistake[..4]);
    let output = stress(&desk, mistake, &["--seed", &seed.to_string(), "--save", "small.in"]);
    let report = text(&output.stdout);
    assert!(output.status.code() == Some(1) && report.starts_with("wrong answer"), "{report}");

    let input = fs::read_to_string(desk.path("small.in")).unwrap();
    assert!(
        report.contains(&input) && desk.output(&["validate", problem, "small.in"]).status.success()
    );
    assert_ne!(
        planted::answer(mistake, &input),
        text(&desk.output(&["solve", problem, "small.in"]).stdout)
    );
    let header: Vec<usize> =
        input.split_whitespace().take(2).map(|number| number.parse().unwrap()).collect();
    assert!(if problem == "gems" { header[1] } else { header[0] * header[1] } <= most, "{report}");

    if mistake == "gems-greedy" {
        let repeat = shlex::split(report.lines().last().unwrap()).unwrap();
        assert_eq!(
            desk.output(&repeat.iter().skip(1).map(String::as_str).collect::<Vec<_>>()).stdout,
            output.stdout
        );
    }
}

fn the_suite_is_valid_and_strong(problem: &str) {
    let desk = Desk::new();
    assert!(desk.output(&["gen", problem, "--seed=9", "--suite", "data"]).status.success());
    let names = stems(&desk.path("data"), "in");
    assert!(
        names.first() == Some(&format!("{problem}01")) && names == stems(&desk.path("data"), "out")
    );
    let read =
        |name, ending| fs::read_to_string(desk.path(&format!("data/{name}.{ending}"))).unwrap();
    for name in &names {
        assert!(desk.output(&["validate", problem, &format!("data/{name}.in")]).status.success());
    }
    let fails = |solution: &str| {
        names.iter().any(|name| planted::answer(solution, &read(name, "in")) != read(name, "out"))
    };
    assert!(!fails(&format!("{problem}-right")));
    let mistakes = MISTAKES.map(|(mistake, _)| mistake).into_iter().chain(EXTREME_MISTAKES);
    for mistake in mistakes.filter(|mistake| mistake.starts_with(problem)) {
        assert!(fails(mistake), "the suite misses {mistake}");
    }
}
