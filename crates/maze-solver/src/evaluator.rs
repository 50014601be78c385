//! The values of states and of their doors, whichever method finds them.

use crate::belief::{Belief, Health, State, Weight};
use crate::context::Context;
use crate::error::SolveError;
use crate::flood::Flood;
use crate::limits::MAX_KINDS;
use crate::position::{Door, Node};
use crate::progress::Work;
use crate::search::branch::{Halt, Search, finished};
use crate::stages::{Answer, Question, Stages};
use crate::sweep::doors::DoorValues;
use crate::sweep::scope::Scope;

/// The options are not worth the long wait that the answer is, when memory is short.
const OPTIONS_PATIENCE: Work = 16;

/// A state's value, and what is needed to value its doors.
pub(crate) struct Evaluation<'a> {
    pub(crate) value: Weight,
    /// The state, with all that the weights imply taken as known.
    settled: State,
    doors: Option<DoorValues<'a>>,
}

pub(crate) struct Evaluator<'a> {
    context: Context<'a>,
    stages: Stages<'a>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(context: Context<'a>, most_health: Health) -> Self {
        Self { context, stages: Stages::new(context, most_health) }
    }

    /// `state` is alive and possible.
    pub(crate) fn evaluate(&mut self, state: State) -> Result<Evaluation<'a>, SolveError> {
        let Context { graph, thresholds, .. } = self.context;
        let settled = State { belief: graph.settle(state.belief), ..state };
        let ask = |search: &mut Search<'a>| search.value(settled, 0);
        Ok(match self.answer(settled, false, &ask, thresholds.last_resort)? {
            Answer::Searched(value) => Evaluation { value, settled, doors: None },
            Answer::Swept(doors) => {
                let moves = graph.links(state.node).iter();
                let value = moves.map(|&node| doors.get(node, state.health)).max().unwrap_or(0);
                Evaluation { value, settled, doors: Some(doors) }
            }
        })
    }

    /// The evaluation of a state that is known to have a way out.
    pub(crate) fn certain(&self, state: State) -> Evaluation<'a> {
        let graph = self.context.graph;
        let settled = State { belief: graph.settle(state.belief), ..state };
        Evaluation { value: graph.weight_of(state.belief), settled, doors: None }
    }

    /// Whether stepping onto `door` attains the value, which is not zero.
    pub(crate) fn attains(
        &mut self,
        evaluation: &Evaluation<'a>,
        door: Door,
    ) -> Result<bool, SolveError> {
        let Evaluation { value, settled, ref doors } = *evaluation;
        let found = match doors {
            Some(doors) => Some(doors.get(door.node, door.health)),
            None => {
                self.stages.search.allow(Work::MAX);
                finished(self.stages.search.enter(settled.belief, door, value - 1))?
            }
        };
        Ok(found == Some(value))
    }

    /// For each kind among `doors`, in order: the index of the first of its best doors, and its value.
    pub(crate) fn best_of_each_kind(
        &mut self,
        evaluation: Evaluation<'a>,
        doors: &[Door],
    ) -> Result<Vec<(usize, Weight)>, SolveError> {
        let Context { graph, thresholds, .. } = self.context;
        let Evaluation { value: most, settled, doors: swept } = evaluation;
        let pick = |value: &mut dyn FnMut(Door, Weight) -> Result<Weight, Halt>| {
            let mut best = [None; MAX_KINDS];
            for (index, &door) in doors.iter().enumerate() {
                let (first, to_beat) = best[graph.kind(door.node)].get_or_insert((index, 0));
                if *to_beat < most {
                    let value = value(door, *to_beat)?;
                    if value > *to_beat {
                        (*first, *to_beat) = (index, value);
                    }
                }
            }
            Ok(best.into_iter().flatten().collect())
        };
        let ask = |search: &mut Search<'a>| {
            pick(&mut |door, to_beat| search.enter(settled.belief, door, to_beat))
        };
        let answer = match swept {
            Some(values) => Answer::Swept(values),
            None => {
                let past_exit = most == graph.weight_of(settled.belief);
                self.answer(settled, past_exit, &ask, thresholds.last_resort / OPTIONS_PATIENCE)?
            }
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
        root: State,
        past_exit: bool,
        question: Question<'a, '_, T>,
        last_resort: Work,
    ) -> Result<Answer<'a, T>, SolveError> {
        let Context { graph, budget, .. } = self.context;
        let hopeful = State { belief: Belief::certain(root.belief.harmful), ..root };
        let toll = if root.belief.harmful.is_empty() && !graph.links(Node::EXIT).is_empty() {
            Some(0)
        } else {
            Flood::new(graph, budget)?.damage_to_exit(hopeful)?
        };
        let Some(toll) = toll else {
            return Ok(Answer::Swept(DoorValues::hopeless(budget)));
        };
        let scope = Scope { root, spare: root.health - toll, past_exit };
        self.stages.answer(scope, question, last_resort)
    }
}
