//! Runs many solutions on one set of tests.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use input_parser::Source;
use rayon::prelude::*;
use solution_runner::{Files, Program};

use crate::diagnosis::finder::MistakeFinder;
use crate::diagnosis::mistake::{Diagnosed, Mistake};
use crate::diagnosis::prober::Prober;
use crate::error::Error;
use crate::making::test_case::TestCase;
use crate::problems::version::Version;
use crate::problems::with_input_type;
use crate::progress::{Progress, Stage, Watch};
use crate::reports::test_report::TestReport;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;
use crate::running::solution::Solution;

/// A solution that times out on each of the first tests is given no more.
const FIRST_TESTS: usize = 3;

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
        let (done, total) = (AtomicUsize::new(0), tests.len() * solutions.len());
        let rules = self.version.or_contest(self.rules);
        let session =
            Session { tester: &self.rules(rules), tests, turns: RwLock::new(()), done, total };
        let reports =
            solutions.par_iter().with_max_len(1).map(|solution| session.report(solution)).collect();
        session.watch(Stage::Running).check().map(|()| reports)
    }
}

/// What the solutions of one call share.
struct Session<'a> {
    tester: &'a Tester<'a>,
    tests: &'a [TestCase],
    /// Read to run beside others, and written to run alone.
    turns: RwLock<()>,
    done: AtomicUsize,
    total: usize,
}

impl Session<'_> {
    fn watch(&self, stage: Stage) -> Watch<'_> {
        self.tester.watch.at(stage, self.done.load(Relaxed), Some(self.total))
    }

    fn beside_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.turns.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.turns.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    fn report(&self, solution: &Solution) -> Result<TestReport, Error> {
        self.watch(Stage::Building).check()?;
        let built = self.beside_others(|| solution.build(self.watch(Stage::Building)))?;
        let attempts = built.as_ref().map_or(Ok(Vec::new()), |program| self.attempts(program))?;
        self.done.fetch_add(self.tests.len() - attempts.len(), Relaxed);
        let mut report = TestReport::new(solution.name(), self.tests, &attempts);
        match built {
            Err(refused) => report.score.verdict = Some(refused),
            Ok(program) => {
                report.score.mistake = with_input_type!(self.tester.version.problem(), I => self.mistake::<I>(solution, &program, &attempts));
            }
        }
        Ok(report)
    }

    fn attempts(&self, program: &Program) -> Result<Vec<Attempt>, Error> {
        // A command runs in our working folder, where two of its runs could spoil each other's files.
        let shares_a_folder = program.language().is_none() && self.tester.rules.files.is_none();
        let (limits, is_slow) = (self.tester.rules.limits(), AtomicBool::new(false));
        let attempt = |test: &TestCase| {
            let run = || {
                Attempt::new(
                    program,
                    &limits,
                    (test.input(), test.expected()),
                    self.watch(Stage::Running),
                )
            };
            self.watch(Stage::Running).check()?;
            let mut attempt =
                if shares_a_folder { self.alone(run) } else { self.beside_others(run) }?;
            // Runs slow each other through the caches, so a first time-out must happen again alone.
            if attempt.timed_out() && !is_slow.load(Relaxed) {
                attempt = self.alone(run)?;
                is_slow.fetch_or(attempt.timed_out(), Relaxed);
            }
            self.done.fetch_add(1, Relaxed);
            Ok(attempt)
        };
        let (first, rest) = self.tests.split_at(FIRST_TESTS.min(self.tests.len()));
        let mut attempts = first.iter().map(attempt).collect::<Result<Vec<_>, Error>>()?;
        // One that is merely slow passes the samples.
        if !(attempts.iter().all(Attempt::timed_out) && first.iter().any(TestCase::is_sample)) {
            attempts.extend(
                rest.par_iter().with_max_len(1).map(attempt).collect::<Result<Vec<_>, Error>>()?,
            );
        }
        Ok(attempts)
    }

    /// The mistake behind the first failure that has a clear one.
    fn mistake<I: Diagnosed>(
        &self,
        solution: &Solution,
        program: &Program,
        attempts: &[Attempt],
    ) -> Option<Mistake> {
        let Tester { version, rules, .. } = *self.tester;
        let prober = Prober::new(program, rules, *version.limits(), self.watch(Stage::Diagnosing));
        let finder = MistakeFinder::new::<I>(prober, solution.files());
        let mut failed =
            self.tests.iter().zip(attempts).filter(|(_, attempt)| attempt.verdict.is_some());
        failed.find_map(|(test, attempt)| {
            let input = I::read(&Source::decode(test.input().as_bytes()).ok()?).ok()?;
            finder.diagnose(&input, attempt)
        })
    }
}
