//! Runs many solutions on one set of tests.

use std::ops::ControlFlow;
use std::time::Duration;

use rayon::prelude::*;
use solution_runner::Files;

use crate::error::Error;
use crate::judging::session::{Session, Task};
use crate::making::test_case::TestCase;
use crate::problems::version::Version;
use crate::progress::{Progress, Watch};
use crate::reports::test_report::TestReport;
use crate::running::rules::Rules;
use crate::running::solution::Solution;

/// Judges solutions on given tests, as a contest does, on the threads of the caller's `rayon` pool.
#[derive(Debug, Clone, Copy)]
pub struct Tester<'a> {
    version: Version,
    rules: Rules<'a>,
    watch: Watch<'a>,
}

impl<'a> Tester<'a> {
    /// A tester under the contest's time and memory limits.
    pub fn new(version: Version) -> Self {
        Self { version, rules: Rules::new(), watch: Watch::NOBODY }
    }

    /// Sets the CPU time for one test.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        self.rules(self.rules.time_limit(limit))
    }

    /// Sets the most resident memory.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        self.rules(self.rules.memory_limit(bytes))
    }

    /// Gives the input and takes the output in named files.
    #[must_use]
    pub fn files(self, files: &'a Files) -> Self {
        self.rules(self.rules.files(files))
    }

    /// Sets all the limits and the files at once, in place of any that were set.
    #[must_use]
    pub fn rules(self, rules: Rules<'a>) -> Self {
        Self { rules, ..self }
    }

    /// Sets a callback, called every few milliseconds. `Break` kills the solutions and cancels.
    #[must_use]
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { watch: Watch::new(callback), ..self }
    }

    /// A report for each solution, in order. One that cannot be judged has an error in its place,
    /// and does not stop the others.
    ///
    /// # Errors
    /// If the callback cancels.
    pub fn run(
        &self,
        tests: &[TestCase],
        solutions: &[Solution],
    ) -> Result<Vec<Result<TestReport, Error>>, Error> {
        let session = Session::of_tests(tests.len() * solutions.len(), self.watch);
        let task = Task::new(self.version, self.rules, tests);
        let report =
            |solution| session.report(&task, solution, &session.build(solution, task.rules)?);
        let reports = solutions.par_iter().with_max_len(1).map(report).collect();
        session.check().map(|()| reports)
    }
}
