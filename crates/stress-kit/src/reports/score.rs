//! One solution's result, in a line.

use std::collections::BTreeSet;
use std::time::Duration;

use solution_runner::{Program, Run, Shortfall};

use crate::diagnosis::mistake::Mistake;
use crate::problems::version::Version;
use crate::running::verdict::Verdict;
use crate::text::safe_lines;

/// The most that any one run took.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    time: Duration,
    /// `None` if each run ended too soon to tell.
    memory: Option<u64>,
}

impl Usage {
    pub(crate) fn of(run: &Run) -> Self {
        Self { time: run.cpu_time(), memory: run.measured_peak() }
    }

    pub(crate) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub(crate) fn seconds(self) -> f64 {
        self.time.as_millis() as f64 / 1000.0
    }

    pub(crate) fn mebibytes(self) -> Option<u64> {
        self.memory.map(|bytes| bytes.div_ceil(1 << 20))
    }

    pub(crate) fn time(self) -> String {
        format!("{:.2} s", self.time.as_secs_f64())
    }

    pub(crate) fn memory(self) -> String {
        self.mebibytes().map_or("unknown".into(), |size| format!("{size} MiB"))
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
    pub(crate) causes: Vec<String>,
    sanitizer_report: Option<String>,
    /// Why another judge could refuse what passes here. Of each kind, the first that was seen.
    old_standard: Option<String>,
    address_space: Option<String>,
    has_loose_layout: bool,
    shortfalls: BTreeSet<Shortfall>,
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
            causes: Vec::new(),
            sanitizer_report: None,
            old_standard: None,
            address_space: None,
            has_loose_layout: false,
            shortfalls: BTreeSet::new(),
        }
    }

    pub(crate) fn of_program(solution: &str, program: &Program) -> Self {
        let old_standard = program.warnings().iter().find(|warning| !warning.is_about_failure());
        Self { old_standard: old_standard.map(ToString::to_string), ..Self::new(solution) }
    }

    /// Takes in a run's time and memory.
    pub(crate) fn measure(&mut self, run: &Run) {
        self.usage = self.usage.max(Usage::of(run));
        self.shortfalls.extend(run.shortfalls());
    }

    /// Takes in what a run's verdict does not say. `memory_limit` is that of the real judge.
    pub(crate) fn inspect(&mut self, run: &Run, memory_limit: Option<u64>) {
        if self.sanitizer_report.is_none() {
            self.sanitizer_report = run.sanitizer_report().map(safe_lines);
        }
        self.has_loose_layout |= !is_one_a_line(run.output());
        if let Some((reserved, limit)) = run.peak_address_space().zip(memory_limit)
            && (run.peak_memory()..reserved).contains(&limit)
        {
            let (reserved, limit) = (reserved.div_ceil(1 << 20), limit >> 20);
            self.address_space.get_or_insert(format!(
                "it reserves {reserved} MiB of address space, so a judge that limits that to \
                 {limit} MiB refuses it, as Hydro and the olympiads do; make its arrays smaller"
            ));
        }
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

    /// The most bytes that one test held, or 0 if that is unknown.
    pub fn peak_memory(&self) -> u64 {
        self.usage.memory.unwrap_or(0)
    }

    /// Its mistake, if the evidence is clear.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// What else is known of why it failed, such as the compiler's warnings. Each is a paragraph
    /// that is safe for a terminal.
    pub fn causes(&self) -> &[String] {
        &self.causes
    }

    /// The promises that this system could not keep while it ran.
    pub fn shortfalls(&self) -> impl Iterator<Item = Shortfall> {
        self.shortfalls.iter().copied()
    }

    /// What the verdict does not say: a sanitizer's report, and why the contest or another judge
    /// would refuse an accepted solution. Each is safe for a terminal.
    pub fn warnings(&self, version: &Version) -> Vec<String> {
        let mut warnings = Vec::new();
        let (time, memory) = (version.contest_time(), version.contest_memory());
        if self.verdict.is_none() {
            if version.is_contest() && self.slowest() > time {
                let (took, allowed) = (self.usage.time(), time.as_secs());
                warnings.push(format!("it took {took}, but the contest allows {allowed} s"));
            }
            if version.is_contest() && self.peak_memory() > memory {
                let (held, allowed) = (self.usage.memory(), memory >> 20);
                warnings.push(format!("it held {held}, but the contest allows {allowed} MiB"));
            }
            warnings.extend(self.old_standard.iter().chain(&self.address_space).cloned());
            warnings.extend(self.has_loose_layout.then(|| {
                "its answers are not one a line with nothing before them, so a judge that compares \
                 lines refuses it, as HDU and Hydro do"
                    .into()
            }));
        }
        warnings
            .extend(self.sanitizer_report.iter().map(|it| format!("a sanitizer reported:\n{it}")));
        warnings
    }
}

/// Judges forgive space at the end of a line, and blank lines at the end of the output.
fn is_one_a_line(output: &[u8]) -> bool {
    let is_answer = |line: &[u8]| !line.is_empty() && line.iter().all(u8::is_ascii_graphic);
    let lines = output.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).all(is_answer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::making::size::Size;
    use crate::problems::Problem;

    #[test]
    fn only_what_is_past_the_contests_limits_is_warned_of() {
        let harder =
            Version::new(Problem::Maze, &Size { kinds: Some(6), ..Size::default() }).unwrap();
        for (version, milliseconds, memory, warnings) in [
            (Problem::Maze.into(), 1000, 512 << 20, 0),
            (Problem::Maze.into(), 1001, 512 << 20, 1),
            (Problem::Maze.into(), 1000, (512 << 20) + 1, 1),
            (Problem::Gems.into(), 10_000, 320 << 20, 0),
            (Problem::Gems.into(), 10_001, (320 << 20) + 1, 2),
            (harder, 9000, 900 << 20, 0),
        ] {
            let usage = Usage { time: Duration::from_millis(milliseconds), memory: Some(memory) };
            let score = Score { usage, ..Score::new("") };
            assert_eq!(score.warnings(&version).len(), warnings, "{usage:?}");
        }
    }

    #[test]
    fn only_space_at_the_ends_of_lines_is_forgiven() {
        for output in ["", "\n", "3", "3 \r\n-3\r\n\r\n"] {
            assert!(is_one_a_line(output.as_bytes()), "{output:?}");
        }
        for output in ["3 -3\n", "3\n\n-3\n", " 3\n", "\n3\n", "3\r-3", "\u{FEFF}3\n"] {
            assert!(!is_one_a_line(output.as_bytes()), "{output:?}");
        }
    }

    #[test]
    fn a_peak_that_was_not_measured_is_unknown() {
        let measured = Usage { memory: Some(1), ..Usage::default() };
        assert_eq!(Usage::default().memory(), "unknown");
        assert_eq!(Usage::default().max(measured).memory(), "1 MiB");
    }
}
