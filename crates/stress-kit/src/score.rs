//! One solution's result, in a line.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Duration;

use input_parser::escape_for_terminal;
use serde::Serialize;
use solution_runner::Run;
use tabwriter::TabWriter;

use crate::mistake::Mistake;
use crate::text::excerpt;
use crate::verdict::Verdict;
use crate::version::Version;

/// The most that any one run took.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    time: Duration,
    memory: u64,
}

impl Usage {
    pub(crate) fn add(&mut self, run: &Run) {
        *self = Self {
            time: self.time.max(run.cpu_time()),
            memory: self.memory.max(run.peak_memory()),
        };
    }

    pub(crate) fn seconds(self) -> String {
        format!("{:.2} s", self.time.as_secs_f64())
    }

    pub(crate) fn mebibytes(self) -> String {
        format!("{} MiB", self.memory.div_ceil(1 << 20))
    }
}

/// How one solution did.
#[derive(Debug, Clone)]
pub struct Score {
    pub(crate) solution: String,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) passed: usize,
    pub(crate) tests: usize,
    pub(crate) usage: Usage,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) sanitizer_report: Option<String>,
}

/// A score as JSON and CSV have it. These names are kept in later releases.
#[derive(Serialize)]
pub(crate) struct Record<'a> {
    solution: Cow<'a, str>,
    verdict: &'static str,
    passed: usize,
    tests: usize,
    seconds: f64,
    mebibytes: u64,
    mistake: Option<&'static str>,
}

impl Score {
    pub(crate) fn new(solution: &str) -> Self {
        let (solution, usage) = (solution.into(), Usage::default());
        Self {
            solution,
            verdict: None,
            passed: 0,
            tests: 0,
            usage,
            mistake: None,
            sanitizer_report: None,
        }
    }

    /// Takes in a run's time, memory and any report of a sanitizer.
    pub(crate) fn measure(&mut self, run: &Run) {
        self.usage.add(run);
        self.sanitizer_report =
            self.sanitizer_report.take().or_else(|| run.sanitizer_report().map(String::from));
    }

    /// The solution's name.
    pub fn solution(&self) -> &str {
        &self.solution
    }

    /// That of the first failure, or `None` if the solution is accepted.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The tests that it passed.
    pub fn passed(&self) -> usize {
        self.passed
    }

    /// The tests in all.
    pub fn tests(&self) -> usize {
        self.tests
    }

    /// The most CPU time that one test took.
    pub fn slowest(&self) -> Duration {
        self.usage.time
    }

    /// The most bytes that one test held.
    pub fn peak_memory(&self) -> u64 {
        self.usage.memory
    }

    /// Its mistake, if the evidence is clear.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// What the verdict does not say: a sanitizer's report, and what the contest would refuse of an
    /// accepted solution. Each is safe for a terminal.
    pub fn warnings(&self, version: &Version) -> Vec<String> {
        let (time, memory) = (version.contest_time(), version.contest_memory());
        let is_held_to_contest = version.is_contest() && self.verdict.is_none();
        let slow = (is_held_to_contest && self.usage.time > time).then(|| {
            format!("it took {}, but the contest allows {} s", self.usage.seconds(), time.as_secs())
        });
        let large = (is_held_to_contest && self.usage.memory > memory).then(|| {
            format!(
                "it held {}, but the contest allows {} MiB",
                self.usage.mebibytes(),
                memory >> 20
            )
        });
        let unsound = self.sanitizer_report.as_ref().map(|report| {
            let lines: Vec<_> = report.lines().map(|line| excerpt(line, 200)).collect();
            format!("a sanitizer reported:\n{}", lines.join("\n"))
        });
        [slow, large, unsound].into_iter().flatten().collect()
    }

    pub(crate) fn record(&self) -> Record<'_> {
        Record {
            solution: Cow::Borrowed(&self.solution),
            verdict: self.verdict.as_ref().map_or("accepted", Verdict::name),
            passed: self.passed,
            tests: self.tests,
            seconds: self.usage.time.as_millis() as f64 / 1000.0,
            mebibytes: self.usage.memory.div_ceil(1 << 20),
            mistake: self.mistake.map(|mistake| mistake.name()),
        }
    }

    /// Writes a table with a row for each score.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_table(out: impl Write, scores: &[&Self]) -> io::Result<()> {
        let mut table = TabWriter::new(out);
        writeln!(table, "solution\tverdict\tpassed\ttime\tmemory\tmistake")?;
        for score in scores {
            let Record { solution, verdict, passed, tests, mistake, .. } = score.record();
            let (time, memory) = (score.usage.seconds(), score.usage.mebibytes());
            let (name, mistake) = (escape_for_terminal(&solution), mistake.unwrap_or("-"));
            writeln!(table, "{name}\t{verdict}\t{passed}/{tests}\t{time}\t{memory}\t{mistake}")?;
        }
        table.flush()
    }

    /// Writes one JSON object a line.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(mut out: impl Write, scores: &[&Self]) -> io::Result<()> {
        scores.iter().try_for_each(|score| write_line(&mut out, &score.record()))
    }

    /// Writes CSV, with the JSON's keys as its header.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_csv(mut out: impl Write, scores: &[&Self]) -> io::Result<()> {
        let mut rows = csv::Writer::from_writer(Vec::new());
        for score in scores {
            let name = escape_for_terminal(&score.solution);
            // A spreadsheet would take such a name for a formula.
            let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
            rows.serialize(Record { solution: format!("{guard}{name}").into(), ..score.record() })?;
        }
        out.write_all(&rows.into_inner().map_err(|error| error.into_error())?)
    }
}

pub(crate) fn write_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)
}
