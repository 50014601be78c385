//! One solution's result, in a line.

use std::time::Duration;

use solution_runner::Run;

use crate::diagnosis::mistake::Mistake;
use crate::problems::version::Version;
use crate::running::verdict::Verdict;
use crate::text::excerpt;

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
            let usage = Usage { time: Duration::from_millis(milliseconds), memory };
            let score = Score { usage, ..Score::new("") };
            assert_eq!(score.warnings(&version).len(), warnings, "{usage:?}");
        }
    }
}
