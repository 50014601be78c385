//! Hydro's format, with subtasks and a time limit for each test.

use std::fmt::Write;

use super::time_share::{Claim, share};
use crate::contents::{Contents, Entry};
use crate::cost::SECOND;
use crate::description::Description;
use crate::error::Error;

/// By default Hydro refuses a problem whose tests' limits add up to more.
const TOTAL_TIME: u64 = 60 * SECOND;

struct Subtask<'a> {
    condition: &'a str,
    score: usize,
    /// Each with its time limit.
    tests: Vec<(&'a Entry<'a>, u64)>,
}

pub(super) fn files(contents: &Contents<'_>) -> Result<Vec<(String, String)>, Error> {
    let Description { name, title, .. } = contents.problem;
    let subtasks = subtasks(contents, &time_limits(contents)?);
    let mut files = vec![
        (format!("{name}/problem.yaml"), format!("title: {title}\n")),
        (format!("{name}/problem.md"), statement(contents, &subtasks)),
        (format!("{name}/testdata/config.yaml"), configuration(contents, &subtasks)),
    ];
    for entry in &contents.tests {
        files.push((format!("{name}/testdata/{}.in", entry.stem), entry.test.input.clone()));
        files.push((format!("{name}/testdata/{}.out", entry.stem), entry.test.answer.clone()));
    }
    Ok(files)
}

fn time_limits(contents: &Contents<'_>) -> Result<Vec<u64>, Error> {
    let claim = |entry: &Entry<'_>| Claim {
        needed: entry.cost.milliseconds(),
        wanted: contents.problem.contest.time_for(entry.cost),
    };
    let claims: Vec<_> = contents.tests.iter().map(claim).collect();
    share(&claims, TOTAL_TIME).map_err(|least| Error::TooSlowForHydro {
        seconds: least.div_ceil(SECOND),
        most: TOTAL_TIME / SECOND,
        sizes: contents.problem.costly_sizes,
    })
}

/// Those that have tests, with 100 points shared evenly and the rest going to the last.
fn subtasks<'a>(contents: &'a Contents<'_>, times: &[u64]) -> Vec<Subtask<'a>> {
    let conditions =
        contents.problem.subtasks.iter().map(String::as_str).chain(["No further limits"]);
    let subtask = |(index, condition)| {
        let tests = contents.tests.iter().zip(times.iter().copied());
        Subtask {
            condition,
            score: 0,
            tests: tests.filter(|(entry, _)| entry.subtask == index).collect(),
        }
    };
    let mut subtasks: Vec<_> =
        conditions.enumerate().map(subtask).filter(|subtask| !subtask.tests.is_empty()).collect();
    let count = subtasks.len();
    for (subtask, number) in subtasks.iter_mut().zip(1..) {
        subtask.score = 100 / count + if number == count { 100 % count } else { 0 };
    }
    subtasks
}

impl Subtask<'_> {
    fn longest_time(&self) -> u64 {
        self.tests.iter().map(|&(_, time)| time).max().unwrap_or(0)
    }
}

fn configuration(contents: &Contents<'_>, subtasks: &[Subtask<'_>]) -> String {
    let time = subtasks.iter().map(Subtask::longest_time).max().unwrap_or(0);
    let mut text =
        format!("type: default\ntime: {time}ms\nmemory: {}m\nsubtasks:\n", contents.mebibytes);
    for (Subtask { score, tests, .. }, id) in subtasks.iter().zip(1..) {
        let _ = writeln!(text, "  - id: {id}\n    score: {score}\n    type: min");
        // The tests that catch most mistakes are small, and count for the larger subtasks too.
        if id > 1 {
            let _ = writeln!(text, "    if: {:?}", (1..id).collect::<Vec<_>>());
        }
        text += "    cases:\n";
        for (Entry { stem, .. }, time) in tests {
            let _ = writeln!(
                text,
                "      - {{ input: {stem}.in, output: {stem}.out, time: {time}ms }}"
            );
        }
    }
    text
}

fn statement(contents: &Contents<'_>, subtasks: &[Subtask<'_>]) -> String {
    let mut middle = String::new();
    let samples = contents.tests.iter().map(|entry| entry.test).filter(|test| test.is_sample);
    for (test, number) in samples.zip(1..) {
        let _ = writeln!(middle, "## Sample {number}\n");
        for (side, text) in [("input", &test.input), ("output", &test.answer)] {
            let _ = writeln!(middle, "```{side}{number}\n{}\n```\n", text.trim_end());
        }
    }
    let _ = writeln!(
        middle,
        "\
## Subtasks

A subtask scores if all its tests pass, and all those of the subtasks before it. Each test has its own
time limit, by its size. The memory limit is {} MiB.

| Subtask | Points | Limits | Time for a test |
| --- | --- | --- | --- |",
        contents.mebibytes
    );
    for (subtask, number) in subtasks.iter().zip(1..) {
        let (Subtask { score, condition, .. }, time) = (subtask, subtask.longest_time());
        let _ = writeln!(middle, "| {number} | {score} | {condition} | Up to {time} ms |");
    }
    contents.statement.replace("## Credit", &format!("{middle}\n## Credit"))
}
