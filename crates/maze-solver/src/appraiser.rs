//! Chooses between the search and the sweep.
//!
//! The sweep's cost is known in advance; the search's may be far less or far more. So the search
//! goes first, for a fraction of the sweep's time. In the same way it pays for its clairvoyant
//! tables only after doing without them for a fraction of their cost.

use pulp::Arch;

use crate::SolveError;
use crate::belief::{Belief, Health, State, Weight};
use crate::budget::Budget;
use crate::flood::Flood;
use crate::graph::{Graph, Node};
use crate::progress::{Callback, Work};
use crate::search::{Clairvoyance, Halt, Search};
use crate::sweep::{self, Entries, Sweep};

/// How long the search may go on alone when the sweep does not fit the budget. Without a limit, a
/// maze that is out of reach would run for ever instead of being refused.
const LAST_RESORT: Work = 1 << 34;

/// The thresholds, which tests change so that small mazes take every path.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Method {
    /// Called only for a sweep, since asking a virtual processor for its features is slow.
    pub(crate) arch: fn() -> Arch,
    /// The search's time before the sweep, in 256ths of the sweep's.
    pub(crate) search_share: Work,
    /// Its least time, unless the sweep takes less: with few kinds the sweep's vectors are mostly
    /// empty, and the search is the faster.
    pub(crate) least_search: Work,
    /// The search's time without tables, in 256ths of theirs.
    pub(crate) blind_share: Work,
    /// From this much work on, threads share a stage.
    pub(crate) shared_work: Work,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            arch: Arch::new,
            search_share: 12,
            least_search: 1 << 22,
            blind_share: 16,
            shared_work: 1 << 22,
        }
    }
}

/// A state's value, and what is needed to tell which first discoveries attain it.
pub(crate) struct Appraisal<'a> {
    pub(crate) value: Weight,
    entries: Option<Entries<'a>>,
}

pub(crate) struct Appraiser<'a> {
    graph: &'a Graph<'a>,
    budget: &'a Budget,
    callback: Option<Callback<'a>>,
    method: Method,
    most_health: Health,
    /// The work and the bytes of the clairvoyant tables.
    tables: (Work, u64),
    search: Search<'a>,
}

impl<'a> Appraiser<'a> {
    pub(crate) fn new(
        graph: &'a Graph<'a>,
        most_health: Health,
        budget: &'a Budget,
        callback: Option<Callback<'a>>,
        method: Method,
    ) -> Self {
        Self {
            graph,
            budget,
            callback,
            method,
            most_health,
            tables: Clairvoyance::cost(graph),
            search: Search::new(graph, budget, callback),
        }
    }

    /// Whether the player can get out even if every kind that could be harmful is.
    pub(crate) fn is_certain(&self, state: State) -> Result<bool, SolveError> {
        let possible = state.belief.worlds().filter(|&world| self.graph.weights()[world] > 0);
        let worst =
            Belief::certain(possible.fold(state.belief.harmful, |worst, world| worst | world));
        Flood::new(self.graph, self.budget)?.can_escape(State { belief: worst, ..state })
    }

    /// `state` is alive and not at the exit.
    pub(crate) fn appraise(&mut self, state: State) -> Result<Appraisal<'a>, SolveError> {
        let kinds = state.belief.unknown.len();
        let sweep_work = sweep::work(self.graph.len(), kinds, state.health);
        let allowance = share(sweep_work, self.method.search_share)
            .max(sweep_work.min(self.method.least_search));
        if sweep::least_bytes(self.graph.len(), kinds) <= self.budget.left() {
            if let Some(value) = unless_over_budget(self.search(state, allowance))?.flatten() {
                return Ok(Appraisal { value, entries: None });
            }
            self.search = Search::new(self.graph, self.budget, self.callback);
            let Self { graph, budget, callback, method, .. } = *self;
            let sweep = Sweep {
                graph,
                budget,
                callback,
                arch: (method.arch)(),
                threaded: sweep_work >= method.shared_work,
            };
            if let Some((value, entries)) = unless_over_budget(sweep.run(state))? {
                return Ok(Appraisal { value, entries: Some(entries) });
            }
        }
        let value = self.search(state, LAST_RESORT.max(self.affordable_tables().unwrap_or(0)))?;
        Ok(Appraisal { value: value.ok_or(self.budget.exceeded())?, entries: None })
    }

    /// Whether stepping onto `door` with `health` attains the value of `state`, which is not zero.
    pub(crate) fn attains(
        &mut self,
        state: State,
        appraisal: &Appraisal<'a>,
        door: Node,
        health: Health,
    ) -> Result<bool, SolveError> {
        let value = match &appraisal.entries {
            Some(entries) => entries.get(door, health),
            None => {
                self.search.allow(Work::MAX);
                finished(self.search.enter(state.belief, door, health, appraisal.value - 1))?
                    .unwrap_or(0)
            }
        };
        Ok(value == appraisal.value)
    }

    /// The value, if the search finds it within `allowance`.
    fn search(&mut self, state: State, allowance: Work) -> Result<Option<Weight>, SolveError> {
        if let Some(work) = self
            .affordable_tables()
            .filter(|&work| work <= allowance && self.search.clairvoyance.is_none())
        {
            self.search.allow(share(work, self.method.blind_share));
            if let Some(value) = finished(self.search.value(state, 0))? {
                return Ok(Some(value));
            }
            let threaded = work >= self.method.shared_work;
            self.search.clairvoyance = Some(Clairvoyance::new(
                self.graph,
                self.most_health,
                self.budget,
                self.callback,
                threaded,
            )?);
        }
        self.search.allow(allowance);
        finished(self.search.value(state, 0))
    }

    /// The work of the clairvoyant tables, if they leave the search a quarter of the memory.
    fn affordable_tables(&self) -> Option<Work> {
        let (work, bytes) = self.tables;
        (bytes <= self.budget.left() / 4 * 3).then_some(work)
    }
}

fn share(work: Work, in_256ths: Work) -> Work {
    (work / 256).saturating_mul(in_256ths)
}

fn finished(result: Result<Weight, Halt>) -> Result<Option<Weight>, SolveError> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// One method that does not fit is no failure while another is left to try.
fn unless_over_budget<T>(result: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match result {
        Err(SolveError::OverBudget { .. }) => Ok(None),
        other => other.map(Some),
    }
}
