//! Builds and tests solutions side by side, for a [`Tester`](crate::Tester) or a
//! [`Marker`](crate::Marker).

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;
use std::{io, panic, thread};

use input_parser::Source;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use solution_runner::Program;

use crate::diagnosis::finder::MistakeFinder;
use crate::diagnosis::mistake::Diagnosed;
use crate::diagnosis::prober::Prober;
use crate::error::Error;
use crate::judging::shrinker::Shrinker;
use crate::making::test_case::TestCase;
use crate::problems::version::Version;
use crate::problems::with_input_type;
use crate::progress::{Stage, Watch};
use crate::reports::causes;
use crate::reports::score::Score;
use crate::reports::test_report::TestReport;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;
use crate::running::solution::{Built, Solution};
use crate::running::verdict::Verdict;

/// A solution that times out on each of the first tests is given no more.
const FIRST_TESTS: usize = 3;
/// The CPU time that a solution may spend on having its example shrunk. A class has many.
const SHRINKING_WORK: Duration = Duration::from_secs(2);

/// One problem, as it is judged.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Task<'a> {
    pub(crate) version: Version,
    pub(crate) rules: Rules<'a>,
    pub(crate) tests: &'a [TestCase],
    /// Whether a failing solution gets a small input that it fails.
    pub(crate) wants_example: bool,
}

impl<'a> Task<'a> {
    pub(crate) fn new(version: Version, rules: Rules<'a>, tests: &'a [TestCase]) -> Self {
        Self { version, rules: version.or_contest(rules), tests, wants_example: false }
    }
}

/// What the solutions of one call share.
pub(crate) struct Session<'a> {
    watch: Watch<'a>,
    /// Read to work beside others, and written to run alone.
    turns: RwLock<()>,
    counts_students: bool,
    done: AtomicUsize,
    total: usize,
}

impl<'a> Session<'a> {
    /// Its progress is counted in tests.
    pub(crate) fn of_tests(total: usize, watch: Watch<'a>) -> Self {
        Self { watch, turns: RwLock::new(()), counts_students: false, done: 0.into(), total }
    }

    pub(crate) fn of_students(total: usize, watch: Watch<'a>) -> Self {
        Self { counts_students: true, ..Self::of_tests(total, watch) }
    }

    pub(crate) fn count_student(&self) {
        self.done.fetch_add(1, Relaxed);
    }

    fn count_tests(&self, tests: usize) {
        self.done.fetch_add(if self.counts_students { 0 } else { tests }, Relaxed);
    }

    fn watch(&self, stage: Stage) -> Watch<'a> {
        let stage = if self.counts_students { Stage::Marking } else { stage };
        self.watch.at(stage, self.done.load(Relaxed), Some(self.total))
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        self.watch(Stage::Running).check()
    }

    fn beside_others<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let _turn = self.turns.read().unwrap_or_else(PoisonError::into_inner);
        self.check().and_then(|()| work())
    }

    fn alone<T>(&self, work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let _turn = self.turns.write().unwrap_or_else(PoisonError::into_inner);
        self.check().and_then(|()| work())
    }

    pub(crate) fn build(&self, solution: &Solution, rules: Rules<'_>) -> Result<Built, Error> {
        self.beside_others(|| solution.build(rules, self.watch(Stage::Building)))
    }

    /// One run, beside the others.
    pub(crate) fn attempt(
        &self,
        program: &Program,
        rules: Rules<'_>,
        test: &TestCase,
    ) -> Result<Attempt, Error> {
        self.beside_others(|| self.run(program, rules, test))
    }

    fn run(&self, program: &Program, rules: Rules<'_>, test: &TestCase) -> Result<Attempt, Error> {
        let (limits, watch) = (rules.limits(), self.watch(Stage::Running));
        Attempt::new(program, &limits, (test.input(), test.expected()), watch)
    }

    pub(crate) fn report(
        &self,
        task: &Task<'_>,
        solution: &Solution,
        built: &Built,
    ) -> Result<TestReport, Error> {
        let program = match built {
            Ok(program) => program,
            Err(refused) => {
                self.count_tests(task.tests.len());
                return Ok(TestReport::refused(solution.name(), task.tests.len(), refused.clone()));
            }
        };
        let attempts = self.attempts(task, program)?;
        self.count_tests(task.tests.len() - attempts.len());
        let score = Score::of_program(solution.name(), program);
        let mut report = TestReport::new(score, task.tests, &attempts, task.rules.memory);
        if report.score.verdict.is_some() {
            let watch = self.watch(Stage::Diagnosing);
            let mut explain = || {
                with_input_type!(task.version.problem(), I => {
                    explain_failures::<I>(&mut report, task, (solution, program), &attempts, watch)
                })
            };
            self.beside_others(|| on_its_own_thread(&mut explain))?;
            // A diagnosis that was cut short finds nothing, which is not to be reported as such.
            self.check()?;
        }
        Ok(report)
    }

    fn attempts(&self, task: &Task<'_>, program: &Program) -> Result<Vec<Attempt>, Error> {
        let (Task { rules, tests, .. }, is_slow) = (*task, AtomicBool::new(false));
        // A command may run in our working folder, where two runs could spoil each other's files.
        let shares_a_folder =
            program.language().is_none() && rules.files.is_none() && rules.confinement.is_none();
        let attempt = |test: &TestCase| {
            let alone = || self.alone(|| self.run(program, rules, test));
            let mut attempt =
                if shares_a_folder { alone() } else { self.attempt(program, rules, test) }?;
            // Runs slow each other through the caches, so a first time-out must happen again alone.
            if attempt.timed_out() && !is_slow.load(Relaxed) {
                attempt = self.alone(|| {
                    // Another of its tests may have had its turn meanwhile.
                    let again = if is_slow.load(Relaxed) {
                        attempt
                    } else {
                        self.run(program, rules, test)?
                    };
                    is_slow.fetch_or(again.timed_out(), Relaxed);
                    Ok(again)
                })?;
            }
            self.count_tests(1);
            Ok(attempt)
        };
        let (first, rest) = tests.split_at(FIRST_TESTS.min(tests.len()));
        let mut attempts = first.iter().map(attempt).collect::<Result<Vec<_>, Error>>()?;
        // One that is merely slow passes the samples.
        if !(attempts.iter().all(Attempt::timed_out) && first.iter().any(TestCase::is_sample)) {
            attempts.extend(
                rest.par_iter().with_max_len(1).map(attempt).collect::<Result<Vec<_>, Error>>()?,
            );
        }
        Ok(attempts)
    }
}

/// Keeps the solvers that `work` calls out of the shared pool. There, a thread that waits takes up
/// other jobs, and one that needs to run alone would wait for ever for the turn that `work` holds.
fn on_its_own_thread(work: &mut (dyn FnMut() -> Result<(), Error> + Send)) -> Result<(), Error> {
    let failed = |cause| Error::Run { program: "a thread".into(), cause };
    let pool = ThreadPoolBuilder::new().num_threads(1).build();
    let pool = pool.map_err(|error| failed(io::Error::other(error)))?;
    thread::scope(|scope| {
        let waiter = thread::Builder::new().spawn_scoped(scope, || pool.install(work));
        waiter.map_err(failed)?.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

/// Adds the mistake behind the first failure that has a clear one, the causes, and any example.
fn explain_failures<I: Diagnosed>(
    TestReport { score, results, example, .. }: &mut TestReport,
    task: &Task<'_>,
    (solution, program): (&Solution, &Program),
    attempts: &[Attempt],
    watch: Watch<'_>,
) -> Result<(), Error> {
    let (rules, limits) = (task.rules, *task.version.limits());
    let finder =
        MistakeFinder::new::<I>(Prober::new(program, rules, limits, watch), solution.files());
    let input = |test: usize| {
        let text = watch.check().ok().map(|()| task.tests[test].input())?;
        I::read(&Source::decode(text.as_bytes()).ok()?).ok()
    };
    let (passed, failed): (Vec<_>, Vec<_>) =
        (0..attempts.len()).partition(|&test| attempts[test].verdict.is_none());
    let failed = || failed.iter().copied();

    let named =
        failed().find_map(|test| Some((test, finder.diagnose(&input(test)?, &attempts[test])?)));
    score.mistake = named.map(|(_, mistake)| mistake);
    score.causes = causes::at_hand(program, &finder);
    let crashed = failed().find(|&test| matches!(attempts[test].verdict, Some(Verdict::Crash(_))));
    let last_words = |test: usize| causes::last_words(&attempts[test].run, &results[test].name);
    score.causes.extend(crashed.and_then(last_words));
    let workload = |test| Some(input(test)?.workload());
    if failed().all(|test| attempts[test].timed_out())
        && let Some(largest) = passed.into_iter().filter_map(workload).max()
    {
        score.causes.push(causes::too_slow::<I>(&largest, failed().filter_map(workload).collect()));
    }

    // Shrinking a failure of size would cost the whole limit at each step.
    let best =
        named.map(|(test, _)| test).or(failed().min_by_key(|&test| attempts[test].ran_out()));
    if let Some(test) = best.filter(|_| task.wants_example)
        && let Some(input) = input(test)
    {
        let attempt = attempts[test].clone();
        let most_work = if attempt.ran_out() { Duration::ZERO } else { SHRINKING_WORK };
        let shrinker = Shrinker { program, rules, limits, finder: &finder, most_work, watch };
        *example = shrinker.new_failure(input, attempt, test + 1, &mut Vec::new())?;
    }
    Ok(())
}
