use std::io::{self, Write};
use std::path::{Path, PathBuf};

use solution_runner::find_sources;
use stress_kit::{
    Problem, Score, Solution, Stress, TestCase, TestReport, Tester, Version, passed_over,
};

use super::generate::suite;
use crate::arguments::{Running, Sizes, problem};
use crate::diagnostic::{self, name_of};
use crate::fault::{Fault, Status};
use crate::output::print_verdict;
use crate::progress::while_judging;
use crate::test_folder;
use crate::warnings::{self, about};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
By default a solution has the contest's time and memory.

Examples:
  judge test maze mine.cpp
  judge test gems class --csv > marks.csv
  judge test maze --tests data --files maze.in,maze.out -- ./a.out

Exit codes: 0 all accepted, 1 some not, 2 some could not be judged.")]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// Sources in C, C++, Rust, Pascal, Python or Java, or folders with sources below them
    #[arg(value_name = "PATH", required_unless_present = "command", conflicts_with = "command")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    tests: Tests,
    /// Print one JSON object for each solution
    #[arg(long)]
    json: bool,
    /// Print a row of CSV for each solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    running: Running,
    #[command(flatten, next_help_heading = "Limits of a harder version")]
    limits: Sizes,
}

#[derive(Debug, clap::Args)]
pub(super) struct Tests {
    /// Use the .in files below this folder [default: the suite of `judge gen`]
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// The seed of the suite
    #[arg(long, value_name = "N", default_value_t = Stress::DEFAULT_SEED, conflicts_with = "tests")]
    seed: u64,
}

impl Tests {
    pub(super) fn folder(&self) -> Option<&Path> {
        self.tests.as_deref()
    }

    pub(super) fn of(&self, version: &Version) -> Result<Vec<TestCase>, Fault> {
        match self.folder() {
            Some(folder) => test_folder::read(folder, version),
            None => suite(version, self.seed),
        }
    }
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let version = arguments.limits.version(arguments.problem)?;
    let (solutions, mut faults) = solutions(arguments);
    if solutions.is_empty() {
        return Ok(Fault::report_all(faults));
    }
    let tests = arguments.tests.of(&version)?;
    let hidden = arguments
        .tests
        .folder()
        .into_iter()
        .chain(arguments.paths.iter().map(PathBuf::as_path).filter(|path| path.is_dir()));
    let confinement = arguments.running.confine.then(|| warnings::confinement(hidden));
    let tester =
        Tester::new(version).rules(arguments.running.rules().confined(confinement.as_ref()));
    let judged = while_judging(|watch| tester.on_progress(watch).run(&tests, &solutions))?;
    let mut reports = Vec::new();
    for (solution, report) in solutions.iter().zip(judged) {
        match report.map_err(Fault::from) {
            Ok(report) => reports.push(report),
            Err(Fault::Message(cause)) => {
                faults.push(Fault::Message(about(solution.name(), &format!("not judged: {cause}"))))
            }
            Err(fault) => faults.push(fault),
        }
    }

    let scores: Vec<_> = reports.iter().map(TestReport::score).collect();
    let is_alone = solutions.len() == 1 && !arguments.paths.iter().any(|path| path.is_dir());
    let is_detailed = is_alone && !arguments.json && !arguments.csv;
    let is_good = scores.iter().all(|score| score.verdict().is_none());
    let status = print_verdict(is_good, |out| match &reports[..] {
        [] => Ok(()),
        [report] if is_detailed => write!(out, "{report}"),
        _ if arguments.json => Score::write_json(out, &scores),
        _ if arguments.csv => Score::write_csv(out, &scores),
        _ => write_class(out, &scores),
    })?;
    for score in &scores {
        if !is_detailed {
            warnings::of_failure(score);
        }
        warnings::of_other_judges(score, &version);
    }
    warnings::of_system(scores, confinement.as_ref());
    Ok(status.max(Fault::report_all(faults)))
}

/// Those that were found, and why others were not.
fn solutions(arguments: &Arguments) -> (Vec<Solution>, Vec<Fault>) {
    let (mut solutions, mut faults) = (Vec::from_iter(arguments.running.command()), Vec::new());
    for path in &arguments.paths {
        let found: Vec<_> =
            if path.is_dir() { find_sources(path).collect() } else { vec![Ok(path.clone())] };
        for (path, why) in passed_over(path) {
            diagnostic::warn(&format!("passed over {}: {why}", name_of(&path)));
        }
        if found.is_empty() {
            let cause = "there is no C, C++, Rust, Pascal, Python or Java source below";
            faults.push(Fault::Message(format!("{cause} {}", name_of(path))));
        }
        for source in found {
            match source {
                Ok(source) => solutions.push(Solution::source(source)),
                Err(error) => faults.push(Fault::Message(error.to_string())),
            }
        }
    }
    (solutions, faults)
}

/// The table, and then what each mistake in it means.
fn write_class(mut out: impl Write, scores: &[&Score]) -> io::Result<()> {
    Score::write_table(&mut out, scores)?;
    let mut mistakes: Vec<_> = scores.iter().filter_map(|score| score.mistake()).collect();
    mistakes.sort_by_key(|mistake| (mistake.name(), mistake.advice()));
    mistakes.dedup();
    mistakes.iter().try_for_each(|mistake| writeln!(out, "\n{mistake}"))
}
