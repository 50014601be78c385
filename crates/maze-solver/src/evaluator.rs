//! Finds the values of states, by the search or by the sweep.
//!
//! The sweep's cost is known in advance; the search's may be far less or far more. So the search
//! goes first, for a fraction of the sweep's time. In the same way it pays for its clairvoyant
//! tables only after doing without them for a fraction of their cost.

use crate::belief::{Health, State, Weight};
use crate::context::Context;
use crate::error::SolveError;
use crate::limits::MAX_KINDS;
use crate::position::Door;
use crate::progress::Work;
use crate::search::{Clairvoyance, Halt, Search};
use crate::sweep::{self, Entries, Sweep};

/// A state's value, and the value of each of its doors if the sweep found it.
pub(crate) struct Evaluation<'a> {
    pub(crate) value: Weight,
    doors: Option<Entries<'a>>,
}

impl Evaluation<'_> {
    pub(crate) fn known(value: Weight) -> Self {
        Self { value, doors: None }
    }
}

enum Answer<'a, T> {
    Searched(T),
    Swept(Entries<'a>),
}

/// Something to ask the search. It is asked again after each change of method.
type Question<'a, 'b, T> = &'b dyn Fn(&mut Search<'a>) -> Result<T, Halt>;

pub(crate) struct Evaluator<'a> {
    context: Context<'a>,
    most_health: Health,
    /// The work and the bytes of the clairvoyant tables.
    tables: (Work, u64),
    search: Search<'a>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(context: Context<'a>, most_health: Health) -> Self {
        let tables = Clairvoyance::cost(context.graph);
        Self { context, most_health, tables, search: Search::new(context) }
    }

    /// `state` is alive and not at the exit.
    pub(crate) fn evaluate(&mut self, state: State) -> Result<Evaluation<'a>, SolveError> {
        Ok(match self.answer(state, false, &|search| search.value(state, 0))? {
            Answer::Searched(value) => Evaluation::known(value),
            Answer::Swept(doors) => {
                let moves = self.context.graph.links(state.node).iter();
                let value = moves.map(|&node| doors.get(node, state.health)).max();
                Evaluation { value: value.unwrap_or(0), doors: Some(doors) }
            }
        })
    }

    /// Whether stepping onto `door` attains the value of `state`, which is not zero.
    pub(crate) fn attains(
        &mut self,
        state: State,
        evaluation: &Evaluation<'a>,
        door: Door,
    ) -> Result<bool, SolveError> {
        let value = match &evaluation.doors {
            Some(doors) => Some(doors.get(door.node, door.health)),
            None => {
                self.search.allow(Work::MAX);
                finished(self.search.enter(state.belief, door, evaluation.value - 1))?
            }
        };
        Ok(value == Some(evaluation.value))
    }

    /// For each kind among `doors`, in order: the index of the first of its best doors, and its value.
    pub(crate) fn best_of_each_kind(
        &mut self,
        state: State,
        evaluation: Evaluation<'a>,
        doors: &[Door],
    ) -> Result<Vec<(usize, Weight)>, SolveError> {
        let graph = self.context.graph;
        let pick = |value: &mut dyn FnMut(Door, Weight) -> Result<Weight, Halt>| {
            let mut best = [None; MAX_KINDS];
            for (index, &door) in doors.iter().enumerate() {
                let (first, to_beat) = best[graph.kind(door.node)].get_or_insert((index, 0));
                // No door is worth more than the state itself.
                if *to_beat < evaluation.value {
                    let value = value(door, *to_beat)?;
                    if value > *to_beat {
                        (*first, *to_beat) = (index, value);
                    }
                }
            }
            Ok(best.into_iter().flatten().collect())
        };
        let ask = |search: &mut Search<'a>| {
            pick(&mut |door, to_beat| search.enter(state.belief, door, to_beat))
        };
        let answer = match evaluation.doors {
            Some(values) => Answer::Swept(values),
            None => self.answer(state, true, &ask)?,
        };
        match answer {
            Answer::Searched(best) => Ok(best),
            Answer::Swept(values) => {
                let best = pick(&mut |door, _| Ok(values.get(door.node, door.health)));
                Ok(finished(best)?.unwrap_or_default())
            }
        }
    }

    fn answer<T>(
        &mut self,
        state: State,
        past_exit: bool,
        question: Question<'a, '_, T>,
    ) -> Result<Answer<'a, T>, SolveError> {
        let Context { graph, budget, thresholds, on_progress } = self.context;
        let kinds = state.belief.unknown.len();
        let sweep_work = sweep::work(graph.len(), kinds, state.health);
        let allowance =
            share(sweep_work, thresholds.search_share).max(sweep_work.min(thresholds.least_search));
        if sweep::least_bytes(graph.len(), kinds) <= budget.left() {
            if let Some(answer) = unless_over_budget(self.ask(question, allowance))?.flatten() {
                return Ok(Answer::Searched(answer));
            }
            self.search = Search::new(self.context);
            let sweep = Sweep {
                graph,
                budget,
                callback: on_progress,
                arch: (thresholds.arch)(),
                threaded: sweep_work >= thresholds.shared_work,
                past_exit,
            };
            if let Some(doors) = unless_over_budget(sweep.run(state))? {
                return Ok(Answer::Swept(doors));
            }
        }
        let allowance = thresholds.last_resort.max(self.affordable_tables().unwrap_or(0));
        self.ask(question, allowance)?.map(Answer::Searched).ok_or(budget.exceeded())
    }

    /// The search's answer, if it finds one within `allowance`.
    fn ask<T>(
        &mut self,
        question: Question<'a, '_, T>,
        allowance: Work,
    ) -> Result<Option<T>, SolveError> {
        if let Some(work) = self
            .affordable_tables()
            .filter(|&work| work <= allowance && self.search.clairvoyance.is_none())
        {
            self.search.allow(share(work, self.context.thresholds.blind_share));
            if let Some(answer) = finished(question(&mut self.search))? {
                return Ok(Some(answer));
            }
            self.search.clairvoyance = Some(Clairvoyance::new(self.context, self.most_health)?);
        }
        self.search.allow(allowance);
        finished(question(&mut self.search))
    }

    /// The work of the clairvoyant tables, if they leave the search a quarter of the memory.
    fn affordable_tables(&self) -> Option<Work> {
        let (work, bytes) = self.tables;
        (bytes <= self.context.budget.left() / 4 * 3).then_some(work)
    }
}

fn share(work: Work, in_256ths: Work) -> Work {
    (work / 256).saturating_mul(in_256ths)
}

fn finished<T>(result: Result<T, Halt>) -> Result<Option<T>, SolveError> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// One method that does not fit is no failure while another is left to try.
pub(crate) fn unless_over_budget<T>(
    result: Result<T, SolveError>,
) -> Result<Option<T>, SolveError> {
    match result {
        Err(SolveError::OverBudget { .. }) => Ok(None),
        other => other.map(Some),
    }
}
