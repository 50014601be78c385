//! Chooses between the search and the sweep.
//!
//! The sweep's cost is known in advance; the search's may be far less or far more. So the search
//! goes first, for a fraction of the sweep's time. In the same way it pays for its tables of
//! ceilings only after doing without them for a fraction of their cost. If the sweep does not fit the
//! budget, the search gets a last and long allowance.

use crate::budget::unless_over_budget;
use crate::context::{Context, Work};
use crate::error::SolveError;
use crate::graph::state::{Health, Weight};
use crate::maze::probability::Probability;
use crate::search::branch::{Halt, Search, finished};
use crate::search::ceilings::Ceilings;
use crate::sweep::memory::{estimate, least_bytes, most_bytes};
use crate::sweep::moves::MoveValues;
use crate::sweep::scope::{Scope, work};
use crate::sweep::tier::sweep;

pub(crate) enum Answer<'a, T> {
    Searched(T),
    Swept(MoveValues<'a>),
}

/// Something to ask the search. It is asked again at each stage.
pub(crate) type Question<'a, 'b, T> = &'b dyn Fn(&mut Search<'a>) -> Result<T, Halt>;

pub(crate) struct Stages<'a> {
    context: Context<'a>,
    most_health: Health,
    /// The work and the bytes of the tables of ceilings.
    tables: (Work, u64),
    pub(crate) search: Search<'a>,
    /// The bytes that belong to neither method.
    held: u64,
    has_looked_ahead: bool,
    has_warned: bool,
    /// The least that the root of the current question is known to be worth.
    floor: Weight,
}

impl<'a> Stages<'a> {
    pub(crate) fn new(context: Context<'a>, most_health: Health) -> Self {
        Self {
            context,
            most_health,
            tables: Ceilings::cost(context.graph),
            search: Search::new(context),
            held: context.budget.limit() - context.budget.left(),
            has_looked_ahead: false,
            has_warned: false,
            floor: 0,
        }
    }

    /// Answers `question` by the search, or sweeps `scope` in its place.
    pub(crate) fn answer<T>(
        &mut self,
        scope: Scope,
        question: Question<'a, '_, T>,
        last_resort: Work,
    ) -> Result<Answer<'a, T>, SolveError> {
        let Context { graph, budget, thresholds, .. } = self.context;
        self.floor = 0;
        let mut known_too_large = None;
        if least_bytes(graph.len(), scope) <= budget.left() {
            let work = work(graph.len(), scope.kinds(), scope.spare);
            let allowance =
                share(work, thresholds.search_share).max(work.min(thresholds.least_search));
            if let Some(answer) =
                unless_over_budget(self.ask(scope, question, allowance))?.flatten()
            {
                return Ok(Answer::Searched(answer));
            }
            self.search = Search::new(self.context);
            self.look_ahead(scope);
            if let Some(traps) = unless_over_budget(sweep(self.context, scope))? {
                return Ok(Answer::Swept(traps));
            }
            self.warn(*known_too_large.insert(self.needed(scope)));
        }
        let allowance = last_resort.max(self.affordable_tables().unwrap_or(0));
        if let Some(answer) = unless_over_budget(self.ask(scope, question, allowance))?.flatten() {
            return Ok(Answer::Searched(answer));
        }
        let (ceiling, _) = self.search.ceiling(scope.root);
        self.search = Search::new(self.context);
        let needed = known_too_large.unwrap_or_else(|| self.needed(scope));
        self.warn(needed);
        let chance = |value| Probability::share(value, graph.weight_of(scope.root.belief));
        Err(SolveError::OverBudget {
            budget: budget.limit(),
            needed: Some(needed),
            proved: Some((chance(self.floor), chance(ceiling))),
        })
    }

    /// The search's answer, if it finds one within `allowance`.
    fn ask<T>(
        &mut self,
        scope: Scope,
        question: Question<'a, '_, T>,
        allowance: Work,
    ) -> Result<Option<T>, SolveError> {
        let thresholds = self.context.thresholds;
        let tables = self.affordable_tables().filter(|_| self.search.ceilings.is_none());
        if let Some(work) = tables.filter(|&work| work <= allowance) {
            if let Some(answer) =
                self.run(scope, question, share(work, thresholds.share_without_ceilings))?
            {
                return Ok(Some(answer));
            }
            if work > thresholds.quiet_work {
                self.look_ahead(scope);
            }
            self.search.ceilings = Some(Ceilings::new(self.context, self.most_health)?);
        }
        self.run(scope, question, allowance)
    }

    /// One stage of the search. A long one stops early on, to warn if it has no sweep to fall back on.
    fn run<T>(
        &mut self,
        scope: Scope,
        question: Question<'a, '_, T>,
        mut allowance: Work,
    ) -> Result<Option<T>, SolveError> {
        let quiet_work = self.context.thresholds.quiet_work;
        if allowance > quiet_work && !self.has_looked_ahead {
            if let Some(answer) = self.run(scope, question, quiet_work)? {
                return Ok(Some(answer));
            }
            self.look_ahead(scope);
            allowance -= quiet_work;
        }
        self.search.allow(allowance);
        let answer = finished(question(&mut self.search));
        self.floor = self.floor.max(self.search.floor());
        answer
    }

    /// Warns if the sweep is not likely to fit. Later states are smaller, so once is enough.
    fn look_ahead(&mut self, scope: Scope) {
        let room = self.context.budget.limit() - self.held;
        if !std::mem::replace(&mut self.has_looked_ahead, true)
            && self.context.on_shortage.is_some()
            && most_bytes(self.context, scope) > room
        {
            let estimate = estimate(self.context, scope);
            if estimate.likely > room {
                self.warn(self.held + estimate.enough);
            }
        }
    }

    /// The budget for a sweep that is known not to fit this one.
    fn needed(&self, scope: Scope) -> u64 {
        let enough = self.held + estimate(self.context, scope).enough;
        let sample_misled = enough <= self.context.budget.limit();
        if sample_misled { self.held + most_bytes(self.context, scope) } else { enough }
    }

    fn warn(&mut self, needed: u64) {
        if let Some(callback) = self.context.on_shortage.filter(|_| !self.has_warned) {
            callback(needed);
        }
        self.has_warned = true;
    }

    /// The work of the tables of ceilings, if they leave the search a quarter of the memory.
    fn affordable_tables(&self) -> Option<Work> {
        let (work, bytes) = self.tables;
        (bytes <= self.context.budget.left() / 4 * 3).then_some(work)
    }
}

fn share(work: Work, in_256ths: Work) -> Work {
    (work / 256).saturating_mul(in_256ths)
}
