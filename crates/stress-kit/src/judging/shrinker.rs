//! From a failed run to a [`Failure`]: name its mistake, shrink its input, and run that again.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use solution_runner::Program;

use crate::diagnosis::finder::MistakeFinder;
use crate::diagnosis::mistake::{Diagnosed, Mistake};
use crate::error::Error;
use crate::making::expected::Token;
use crate::making::input::Input;
use crate::making::shrink::shrink;
use crate::making::size::Size;
use crate::progress::Watch;
use crate::reports::causes;
use crate::reports::failure::Failure;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;
use crate::running::verdict::Verdict;

/// Shrinking also stops by the clock, for a solution that sleeps or an input that is slow to solve.
const MOST_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub(crate) struct Shrinker<'a> {
    pub(crate) program: &'a Program,
    pub(crate) rules: Rules<'a>,
    pub(crate) limits: Size,
    pub(crate) finder: &'a MistakeFinder<'a>,
    /// Shrinking stops when the solution has used this much CPU time. The machine's load sways that
    /// far less than it does the clock, so the same failure nearly always gives the same small
    /// input. With none, the solution is not run again at all.
    pub(crate) most_work: Duration,
    pub(crate) watch: Watch<'a>,
}

/// A failure that has been seen, and its mistake if that has a name.
type Seen = (Attempt, Option<Mistake>);

impl<'a> Shrinker<'a> {
    /// `None` if it is like one that was `seen`.
    pub(crate) fn new_failure<I: Diagnosed>(
        &self,
        input: I,
        failed: Attempt,
        number: usize,
        seen: &mut Vec<Seen>,
    ) -> Result<Option<Failure>, Error> {
        let finder = self.finder;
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

        let is_deterministic = self.most_work.is_zero() || self.repeats(&input, &last);
        let verdict = if last.timed_out() { failed.verdict } else { last.verdict.clone() };
        let Some(verdict) = verdict else { return Ok(None) };
        // The play is of no use to a solution that is too slow, or never read the input.
        let wrong_case = last.mismatch(Token::Wrong).or(last.mismatch(Token::Missing));
        let shows_play = matches!(verdict, Verdict::WrongAnswer(_) | Verdict::Crash(_))
            && finder.wrong_files().is_none();
        let explanation =
            shows_play.then(|| input.explain(wrong_case.unwrap_or(0), self.watch_if_large()));
        Ok(Some(Failure {
            verdict,
            run: last.run,
            mistake: mistake.filter(|_| is_deterministic),
            causes: causes::at_hand(self.program, finder),
            is_deterministic,
            number,
            original_size,
            size: input.describe(),
            input: input.text(),
            expected: input.expected(Watch::NOBODY)?.to_string(),
            explanation: explanation.and_then(Result::ok).unwrap_or_default(),
        }))
    }

    fn attempt(&self, input: &impl Input) -> Result<Attempt, Error> {
        let expected = input.expected(self.watch)?;
        Attempt::new(self.program, &self.rules.limits(), (&input.text(), &expected), self.watch)
    }

    /// A contest input is explained at once, so it can be even after an interrupt.
    fn watch_if_large(&self) -> Watch<'a> {
        if self.limits.given().next().is_some() { self.watch } else { Watch::NOBODY }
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
            if work >= self.most_work || started.elapsed() >= MOST_TIME {
                return ControlFlow::Break(());
            }
            if !tried.insert(simpler.text()) || !simpler.is_within(&self.limits) {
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
