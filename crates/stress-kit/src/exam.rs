//! Runs many solutions on one set of tests.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use input_parser::Source;
use rayon::prelude::*;
use solution_runner::{Files, Program};

use crate::attempt::{Attempt, Rules};
use crate::diagnosis::{Diagnosed, Doctor};
use crate::error::Error;
use crate::grade::Grade;
use crate::mistake::Mistake;
use crate::patient::Patient;
use crate::problem::with_subject;
use crate::progress::{Callback, Progress, Stage, Watch};
use crate::solution::Solution;
use crate::test_case::TestCase;
use crate::version::Version;

/// A solution that times out on each of the first tests is given no more.
const FIRST_TESTS: usize = 3;

/// Judges solutions on given tests, as a contest does, on the threads of the caller's `rayon` pool.
#[derive(Clone, Copy)]
pub struct Exam<'a> {
    version: Version,
    rules: Rules<'a>,
    callback: Option<Callback<'a>>,
}

impl<'a> Exam<'a> {
    /// An exam under the contest's time and memory limits.
    pub fn new(version: Version) -> Self {
        let (cpu_time, memory) = (Some(version.contest_time()), Some(version.contest_memory()));
        Self { version, rules: Rules { cpu_time, memory, ..Rules::default() }, callback: None }
    }

    /// Sets the CPU time for one test.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        Self { rules: Rules { cpu_time: Some(limit), ..self.rules }, ..self }
    }

    /// Sets the most resident memory.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { rules: Rules { memory: Some(bytes), ..self.rules }, ..self }
    }

    /// Gives the input and takes the output in named files.
    #[must_use]
    pub fn files(self, files: &'a Files) -> Self {
        Self { rules: Rules { files: Some(files), ..self.rules }, ..self }
    }

    /// Sets a callback, called every few milliseconds. `Break` kills the solutions and cancels.
    #[must_use]
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { callback: Some(callback), ..self }
    }

    /// A grade for each solution, in order. One that cannot be judged has an error in its place,
    /// and does not stop the others.
    ///
    /// # Errors
    /// If the callback cancels.
    pub fn run(
        &self,
        tests: &[TestCase],
        solutions: &[Solution],
    ) -> Result<Vec<Result<Grade, Error>>, Error> {
        let (done, total) = (AtomicUsize::new(0), tests.len() * solutions.len());
        let hall = Hall { exam: self, tests, turns: RwLock::new(()), done, total };
        let grades =
            solutions.par_iter().with_max_len(1).map(|solution| hall.grade(solution)).collect();
        hall.watch(Stage::Running).check().map(|()| grades)
    }
}

/// What the solutions of one exam share.
struct Hall<'a> {
    exam: &'a Exam<'a>,
    tests: &'a [TestCase],
    /// Read to run beside others, and written to run alone.
    turns: RwLock<()>,
    done: AtomicUsize,
    total: usize,
}

impl Hall<'_> {
    fn watch(&self, stage: Stage) -> Watch<'_> {
        Watch::new(self.exam.callback).at(stage, self.done.load(Relaxed), Some(self.total))
    }

    fn beside_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.turns.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _turn = self.turns.write().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    fn grade(&self, solution: &Solution) -> Result<Grade, Error> {
        self.watch(Stage::Building).check()?;
        let built = self.beside_others(|| solution.build(self.watch(Stage::Building)))?;
        let attempts = built.as_ref().map_or(Ok(Vec::new()), |program| self.attempts(program))?;
        self.done.fetch_add(self.tests.len() - attempts.len(), Relaxed);
        let mut grade = Grade::new(solution.name(), self.tests, &attempts);
        match built {
            Err(refused) => grade.score.verdict = Some(refused),
            Ok(program) => {
                grade.score.mistake = with_subject!(self.exam.version.problem(), S => self.mistake::<S>(solution, &program, &attempts));
            }
        }
        Ok(grade)
    }

    fn attempts(&self, program: &Program) -> Result<Vec<Attempt>, Error> {
        // A command runs in our working folder, where two of its runs could spoil each other's files.
        let shares_a_folder = program.language().is_none() && self.exam.rules.files.is_none();
        let (limits, is_slow) = (self.exam.rules.limits(), AtomicBool::new(false));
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
    fn mistake<S: Diagnosed>(
        &self,
        solution: &Solution,
        program: &Program,
        attempts: &[Attempt],
    ) -> Option<Mistake> {
        let Exam { version, rules, .. } = *self.exam;
        let patient =
            Patient::new(program, rules, *version.limits(), self.watch(Stage::Diagnosing));
        let doctor = Doctor::new::<S>(patient, solution.files());
        let mut failed =
            self.tests.iter().zip(attempts).filter(|(_, attempt)| attempt.verdict.is_some());
        failed.find_map(|(test, attempt)| {
            let input = S::read(&Source::decode(test.input().as_bytes()).ok()?).ok()?;
            doctor.diagnose(&input, attempt)
        })
    }
}

impl fmt::Debug for Exam<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, rules, .. } = self;
        formatter
            .debug_struct("Exam")
            .field("version", version)
            .field("rules", rules)
            .finish_non_exhaustive()
    }
}
