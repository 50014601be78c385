//! A stress run: try inputs until one fails, then name its mistake, shrink it, and run it again.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use solution_runner::{Ending, Program};

use crate::diagnosis::finder::MistakeFinder;
use crate::diagnosis::mistake::{Diagnosed, Mistake};
use crate::diagnosis::prober::Prober;
use crate::error::Error;
use crate::making::expected::{Expected, Token};
use crate::making::input::{Input, Made};
use crate::making::plan::{Plan, first_round, later_rounds};
use crate::making::shrink::shrink;
use crate::progress::{Stage, Watch};
use crate::reports::failure::Failure;
use crate::reports::score::Score;
use crate::reports::stress_report::Report;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;
use crate::running::solution::Solution;
use crate::running::verdict::Verdict;

/// With no number of inputs given, no new one is started after the first round and this long.
const TOTAL_TIME: Duration = Duration::from_secs(20);
/// Shrinking stops when the solution has used this much CPU time on it. The machine's load sways that
/// far less than it does the clock, so the same failure nearly always gives the same small input.
const SHRINKING_WORK: Duration = Duration::from_secs(15);
/// It also stops after this long by the clock, for a solution that sleeps or an input slow to solve.
const SHRINKING_TIME: Duration = Duration::from_secs(120);
/// A run that keeps going stops at this many, since each costs the whole limit.
const MOST_TIME_OUTS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct StressRun<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) program: &'a Program,
    pub(crate) rules: Rules<'a>,
    pub(crate) plan: Plan,
    pub(crate) inputs: Option<usize>,
    pub(crate) keeps_going: bool,
    pub(crate) watch: Watch<'a>,
}

/// A failure that has been seen, and its mistake if that has a name.
type Seen = (Attempt, Option<Mistake>);

impl<'a> StressRun<'a> {
    pub(crate) fn report<I: Diagnosed>(self) -> Result<Report, Error> {
        let mut report = Report { score: Score::new(self.solution.name()), failures: Vec::new() };
        match (self.fill::<I>(&mut report), report.failures.first()) {
            // The failures in hand are worth more than the reason that the run had to stop.
            (_, Some(first)) => {
                (report.score.verdict, report.score.mistake) =
                    (Some(first.verdict.clone()), first.mistake);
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

        let (mut seen, mut time_outs) = (Vec::new(), 0);
        for made in inputs.take(self.inputs.unwrap_or(usize::MAX)) {
            let attempt = self.at(Stage::Running, score.passed).fair_attempt(&made)?;
            score.tests += 1;
            if attempt.verdict.is_none() {
                score.passed += 1;
                score.measure(&attempt.run);
                continue;
            }
            score.usage.add(&attempt.run);
            time_outs += usize::from(attempt.timed_out());
            let this = self.at(Stage::Shrinking, score.passed);
            failures.extend(this.new_failure(
                made.input,
                attempt,
                score.tests,
                &finder,
                &mut seen,
            )?);
            if !self.keeps_going || time_outs == MOST_TIME_OUTS {
                break;
            }
        }
        self.watch.check()
    }

    fn at(self, stage: Stage, passed: usize) -> Self {
        Self { watch: self.watch.at(stage, passed, self.inputs), ..self }
    }

    fn attempt(&self, input: &impl Input) -> Result<Attempt, Error> {
        self.attempt_against(input, &input.expected(self.watch)?)
    }

    fn attempt_against(&self, input: &impl Input, expected: &Expected) -> Result<Attempt, Error> {
        Attempt::new(self.program, &self.rules.limits(), (&input.text(), expected), self.watch)
    }

    /// CPU time swells somewhat on a busy machine. So a run past that limit gets a second chance,
    /// and is forgiven if it then passes in a time that such noise could explain.
    fn fair_attempt(&self, made: &Made<impl Input>) -> Result<Attempt, Error> {
        let (input, expected) = (&made.input, made.expected(self.watch)?);
        let first = self.attempt_against(input, &expected)?;
        let Ending::CpuLimit(limit) = first.run.ending() else { return Ok(first) };
        let is_fair =
            |second: &Attempt| second.verdict.is_none() && second.run.cpu_time() > limit / 4;
        Ok(self.attempt_against(input, &expected).ok().filter(is_fair).unwrap_or(first))
    }

    /// `None` if it is like one that was `seen`.
    fn new_failure<I: Diagnosed>(
        &self,
        input: I,
        failed: Attempt,
        number: usize,
        finder: &MistakeFinder<'_>,
        seen: &mut Vec<Seen>,
    ) -> Result<Option<Failure>, Error> {
        let named = finder.diagnose(&input, &failed);
        if is_among(seen, &failed, named) {
            return Ok(None);
        }
        // Shrinking must not slip from this mistake to another.
        let is_the_same = |simpler: &I, again: &Attempt| match named {
            Some(_) => finder.diagnose(simpler, again) == named,
            None => seen.is_empty() || !is_among(seen, again, finder.diagnose(simpler, again)),
        };
        let original_size = input.describe();
        let (input, last) = self.shrunk(input, failed.clone(), is_the_same);
        let mistake = named.or_else(|| finder.diagnose(&input, &last));
        seen.push((failed.clone(), mistake));

        let is_deterministic = self.repeats(&input, &last);
        let verdict = if last.timed_out() { failed.verdict } else { last.verdict.clone() };
        let Some(verdict) = verdict else { return Ok(None) };
        // The play is of no use to a solution that is too slow, or never read the input.
        let wrong_case = last.mismatch(Token::Wrong).or(last.mismatch(Token::Missing));
        let shows_play = matches!(verdict, Verdict::WrongAnswer(_) | Verdict::Crash(_))
            && !finder.found_wrong_files();
        let explanation =
            shows_play.then(|| input.explain(wrong_case.unwrap_or(0), self.watch_if_large()));
        Ok(Some(Failure {
            verdict,
            run: last.run,
            mistake: mistake.filter(|_| is_deterministic),
            is_deterministic,
            number,
            original_size,
            size: input.describe(),
            input: input.text(),
            expected: input.expected(Watch::NOBODY)?.to_string(),
            explanation: explanation.and_then(Result::ok).unwrap_or_default(),
        }))
    }

    /// A contest input is explained at once, so it can be even after an interrupt.
    fn watch_if_large(&self) -> Watch<'a> {
        if self.plan.limits.given().next().is_some() { self.watch } else { Watch::NOBODY }
    }

    fn shrunk<I: Input>(
        &self,
        input: I,
        mut failed: Attempt,
        is_the_same: impl Fn(&I, &Attempt) -> bool,
    ) -> (I, Attempt) {
        // A time-out is kept only if it would still be one on a machine twice as fast.
        let rules = if failed.timed_out() { self.rules.with_twice_the_time() } else { self.rules };
        let (this, started, mut tried) = (Self { rules, ..*self }, Instant::now(), HashSet::new());
        let mut work = Duration::ZERO;
        let input = shrink(input, I::edits, |simpler| {
            if work >= SHRINKING_WORK || started.elapsed() >= SHRINKING_TIME {
                return ControlFlow::Break(());
            }
            if !tried.insert(simpler.text()) || !simpler.is_within(&self.plan.limits) {
                return ControlFlow::Continue(false);
            }
            let Ok(again) = this.attempt(simpler) else { return ControlFlow::Break(()) };
            work += if again.timed_out() { again.run.wall_clock() } else { again.run.cpu_time() };
            let still_fails = again.fails_like(&failed) && is_the_same(simpler, &again);
            if still_fails {
                failed = again;
            }
            ControlFlow::Continue(still_fails)
        });
        (input, failed)
    }

    /// Runs the input again: once if that is slow, and a few times if it is quick.
    fn repeats(&self, input: &impl Input, failed: &Attempt) -> bool {
        let runs = if failed.run.wall_clock() < Duration::from_millis(200) { 8 } else { 1 };
        (0..runs).map_while(|_| self.attempt(input).ok()).all(|again| again.agrees_with(failed))
    }
}

fn is_among(seen: &[Seen], failed: &Attempt, mistake: Option<Mistake>) -> bool {
    seen.iter()
        .any(|(earlier, its)| *its == mistake && (mistake.is_some() || earlier.fails_like(failed)))
}
