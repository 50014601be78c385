//! A stress run: try inputs until one fails, and hand that to the shrinker.

use std::time::{Duration, Instant};

use solution_runner::{Ending, Program};

use crate::diagnosis::finder::MistakeFinder;
use crate::diagnosis::mistake::Diagnosed;
use crate::diagnosis::prober::Prober;
use crate::error::Error;
use crate::judging::shrinker::Shrinker;
use crate::making::input::{Input, Made};
use crate::making::plan::{Plan, first_round, later_rounds};
use crate::progress::{Stage, Watch};
use crate::reports::causes;
use crate::reports::score::Score;
use crate::reports::stress_report::Report;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;
use crate::running::solution::Solution;

/// With no number of inputs given, no new one is started after the first round and this long.
const TOTAL_TIME: Duration = Duration::from_secs(20);
/// The CPU time that a solution may spend on having one failure shrunk.
const SHRINKING_WORK: Duration = Duration::from_secs(15);
/// A run that keeps going stops at this many, since each costs the whole limit.
const MOST_TIME_OUTS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct StressRun<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) program: &'a Program,
    pub(crate) rules: Rules<'a>,
    /// That of a real judge, if it is known.
    pub(crate) judges_memory: Option<u64>,
    pub(crate) plan: Plan,
    pub(crate) inputs: Option<usize>,
    pub(crate) keeps_going: bool,
    pub(crate) watch: Watch<'a>,
}

impl<'a> StressRun<'a> {
    pub(crate) fn report<I: Diagnosed>(self) -> Result<Report, Error> {
        let score = Score::of_program(self.solution.name(), self.program);
        let mut report = Report { score, failures: Vec::new() };
        match (self.fill::<I>(&mut report), report.failures.first()) {
            // The failures in hand are worth more than the reason that the run had to stop.
            (_, Some(first)) => {
                (report.score.verdict, report.score.mistake) =
                    (Some(first.verdict.clone()), first.mistake);
                report.score.causes.clone_from(&first.causes);
                Ok(report)
            }
            (ended, None) => ended.map(|()| report),
        }
    }

    fn fill<I: Diagnosed>(self, Report { score, failures }: &mut Report) -> Result<(), Error> {
        let started = Instant::now();
        let prober = Prober::new(
            self.program,
            self.rules,
            self.plan.limits,
            self.at(Stage::Diagnosing, 0).watch,
        );
        let finder = MistakeFinder::new::<I>(prober, self.solution.files());
        let more =
            later_rounds().take_while(|_| self.inputs.is_some() || started.elapsed() < TOTAL_TIME);
        let slots = first_round::<I>().chain(more).take_while(|_| self.watch.go_on().is_continue());
        let made = slots.flat_map(|slot| self.plan.fill(slot, self.watch));
        let inputs = self.plan.fixed().map(|(_, made)| made).chain(made);

        let (mut seen, mut time_outs, mut largest_passed) = (Vec::new(), 0, None);
        for made in inputs.take(self.inputs.unwrap_or(usize::MAX)) {
            let attempt = self.at(Stage::Running, score.passed).fair_attempt(&made)?;
            score.tests += 1;
            score.measure(&attempt.run);
            if attempt.verdict.is_none() {
                score.passed += 1;
                score.inspect(&attempt.run, self.judges_memory);
                largest_passed = largest_passed.max(Some(made.input.workload()));
                continue;
            }
            time_outs += usize::from(attempt.timed_out());
            let is_only_slow = attempt.timed_out() && score.passed + time_outs == score.tests;
            let slowness = (largest_passed.as_ref().filter(|_| is_only_slow))
                .map(|passed| causes::too_slow::<I>(passed, vec![made.input.workload()]));
            let shrinker = Shrinker {
                program: self.program,
                rules: self.rules,
                limits: self.plan.limits,
                finder: &finder,
                most_work: SHRINKING_WORK,
                watch: self.at(Stage::Shrinking, score.passed).watch,
            };
            if let Some(mut failure) =
                shrinker.new_failure(made.input, attempt, score.tests, &mut seen)?
            {
                failure.causes.extend(slowness);
                failures.push(failure);
            }
            if !self.keeps_going || time_outs == MOST_TIME_OUTS {
                break;
            }
        }
        self.watch.check()
    }

    fn at(self, stage: Stage, passed: usize) -> Self {
        Self { watch: self.watch.at(stage, passed, self.inputs), ..self }
    }

    /// CPU time swells somewhat on a busy machine. So a run past that limit gets a second chance,
    /// and is forgiven if it then passes in a time that such noise could explain.
    fn fair_attempt(&self, made: &Made<impl Input>) -> Result<Attempt, Error> {
        let (text, expected) = (made.input.text(), made.expected(self.watch)?);
        let attempt =
            || Attempt::new(self.program, &self.rules.limits(), (&text, &expected), self.watch);
        let first = attempt()?;
        let Ending::CpuLimit(limit) = first.run.ending() else { return Ok(first) };
        let is_fair =
            |second: &Attempt| second.verdict.is_none() && second.run.cpu_time() > limit / 4;
        Ok(attempt().ok().filter(is_fair).unwrap_or(first))
    }
}
