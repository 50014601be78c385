//! Runs a solution on probes: small inputs that tell one mistake from another.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use solution_runner::{Limits, Program};

use crate::making::input::Input;
use crate::making::size::Size;
use crate::progress::Watch;
use crate::running::attempt::Attempt;
use crate::running::rules::Rules;

/// A probe that cannot be run gives `None`, which must never count as evidence.
pub(crate) struct Prober<'a> {
    program: &'a Program,
    pub(crate) rules: Rules<'a>,
    limits: Size,
    watch: Watch<'a>,
    replies: RefCell<HashMap<String, Attempt>>,
    /// Set by the first probe that times out, to spare the time of the others.
    hangs: Cell<bool>,
}

impl<'a> Prober<'a> {
    pub(crate) fn new(
        program: &'a Program,
        rules: Rules<'a>,
        limits: Size,
        watch: Watch<'a>,
    ) -> Self {
        let rules = rules.with_time_for_a_tiny_input();
        Self { program, rules, limits, watch, replies: RefCell::default(), hangs: Cell::new(false) }
    }

    /// False once the user has cancelled.
    pub(crate) fn goes_on(&self) -> bool {
        self.watch.go_on().is_continue()
    }

    /// Runs `input` anew, under `limits`.
    pub(crate) fn attempt_under(&self, input: &impl Input, limits: &Limits) -> Option<Attempt> {
        let expected =
            Some(input).filter(|input| input.is_within(&self.limits))?.expected(self.watch).ok()?;
        Attempt::new(self.program, limits, (&input.text(), &expected), self.watch).ok()
    }

    fn fresh_attempt(&self, input: &impl Input) -> Option<Attempt> {
        if self.hangs.get() || !self.goes_on() {
            return None;
        }
        let attempt = self.attempt_under(input, &self.rules.limits())?;
        self.hangs.set(attempt.timed_out());
        Some(attempt).filter(|attempt| !attempt.timed_out())
    }

    /// What the solution did with `input`, the first time that it was asked.
    pub(crate) fn attempt(&self, input: &impl Input) -> Option<Attempt> {
        let text = input.text();
        let known = self.replies.borrow().get(&text).cloned();
        let attempt = known.or_else(|| self.fresh_attempt(input))?;
        self.replies.borrow_mut().insert(text, attempt.clone());
        Some(attempt)
    }

    /// `None` unless three runs agree, since a solution that errs at random fits any one story.
    pub(crate) fn steady_attempt(&self, input: &impl Input) -> Option<Attempt> {
        let agrees = |first: &Attempt| {
            self.fresh_attempt(input).is_some_and(|again| again.agrees_with(first))
        };
        self.attempt(input).filter(|first| agrees(first) && agrees(first))
    }

    pub(crate) fn failure(&self, input: &impl Input) -> Option<Attempt> {
        self.attempt(input).filter(|attempt| attempt.verdict.is_some())
    }

    pub(crate) fn passes(&self, input: &impl Input) -> bool {
        self.attempt(input).is_some_and(|attempt| attempt.verdict.is_none())
    }

    pub(crate) fn passes_all(&self, inputs: &[impl Input]) -> bool {
        inputs.iter().all(|input| self.passes(input))
    }
}
