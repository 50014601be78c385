//! Branch and bound from one discovery to the next. It visits only what it must, so it suits long
//! corridors, high health and large maps.
//!
//! Between discoveries the player learns nothing, so he may as well walk to the next unknown trap,
//! a *door*, at the least damage. A state's value is then the best over its doors of the two
//! outcomes' sum. Each door makes a kind known, so there are no cycles, and the depth is at most K.
//!
//! Every call is told the value to beat. Its answer is exact if it is higher, and otherwise a ceiling.

mod clairvoyance;
mod memo;
mod relax;

use std::cmp::Reverse;

use state_encoding::StateSpace;

use crate::belief::{Belief, Health, State, Weight};
use crate::budget::{Budget, Buffer};
use crate::context::Context;
use crate::error::SolveError;
use crate::flood::Flood;
use crate::graph::{Graph, subsets};
use crate::position::{Door, Node};
use crate::progress::{Stage, Work};
pub(crate) use clairvoyance::Clairvoyance;
use memo::Memo;

const STATE_WORK: Work = 150;
const NODE_WORK: Work = 15;
const WORLD_WORK: Work = 2;
const REPORT_EVERY: Work = 1 << 20;

/// Why a search has no answer.
pub(crate) enum Halt {
    OutOfWork,
    Failed(SolveError),
}

impl From<SolveError> for Halt {
    fn from(error: SolveError) -> Self {
        Self::Failed(error)
    }
}

/// The scratch space of one level of the recursion.
struct Frame<'a> {
    flood: Flood<'a>,
    doors: Buffer<'a, (Weight, Node)>,
}

pub(crate) struct Search<'a> {
    graph: &'a Graph<'a>,
    budget: &'a Budget,
    context: Context<'a>,
    pub(crate) clairvoyance: Option<Clairvoyance<'a>>,
    memo: Memo<'a>,
    spare_frames: Vec<Frame<'a>>,
    stage: Stage<'a>,
    allowance: Work,
    unreported: Work,
}

impl<'a> Search<'a> {
    pub(crate) fn new(context: Context<'a>) -> Self {
        let Context { graph, budget, .. } = context;
        Self {
            graph,
            budget,
            context,
            clairvoyance: None,
            memo: Memo::new(budget),
            spare_frames: Vec::new(),
            stage: context.stage(0),
            allowance: 0,
            unreported: 0,
        }
    }

    /// Starts a stage that gives up after so much work. What was learnt before is kept.
    pub(crate) fn allow(&mut self, work: Work) {
        (self.stage, self.allowance) = (self.context.stage(work), work);
    }

    pub(crate) fn value(&mut self, state: State, to_beat: Weight) -> Result<Weight, Halt> {
        if state.health == 0 {
            return Ok(0);
        }
        self.spend(STATE_WORK)?;
        if let Some(known) = self.memo.recall(state, to_beat) {
            return Ok(known);
        }
        let (ceiling, exact) = self.ceiling(state)?;
        if exact || ceiling <= to_beat {
            return Ok(ceiling);
        }
        let mut frame = match self.spare_frames.pop() {
            Some(frame) => frame,
            None => {
                Frame { flood: Flood::new(self.graph, self.budget)?, doors: self.budget.buffer() }
            }
        };
        let value = self.best_door(state, ceiling, to_beat, &mut frame)?;
        self.spare_frames.push(frame);
        self.memo.record(state, value, value > to_beat)?;
        Ok(value)
    }

    /// The value of stepping onto a door.
    pub(crate) fn enter(
        &mut self,
        belief: Belief,
        Door { node, health }: Door,
        to_beat: Weight,
    ) -> Result<Weight, Halt> {
        let kind = self.graph.kind(node);
        let unhurt = State { belief: belief.learn(kind, false), node, health };
        let hurt = State { belief: belief.learn(kind, true), node, health: health - 1 };
        let (hurt_ceiling, _) = if hurt.health == 0 { (0, true) } else { self.ceiling(hurt)? };
        let if_harmless = self.value(unhurt, to_beat.saturating_sub(hurt_ceiling))?;
        if if_harmless + hurt_ceiling <= to_beat {
            return Ok(if_harmless + hurt_ceiling);
        }
        Ok(if_harmless + self.value(hurt, to_beat.saturating_sub(if_harmless))?)
    }

    /// Tries the doors by rising damage, so that an early success spares the rest of the flood.
    fn best_door(
        &mut self,
        state: State,
        ceiling: Weight,
        to_beat: Weight,
        frame: &mut Frame<'a>,
    ) -> Result<Weight, Halt> {
        let Frame { flood, doors } = frame;
        flood.restart(state.belief, state.node)?;
        let (mut best, mut place) = (0, state);
        for health in (1..=state.health).rev() {
            if best >= ceiling || !flood.spread()? {
                break;
            }
            self.spend((flood.layer().len() + flood.doors().len()) as Work * NODE_WORK)?;
            if flood.found_exit() {
                return Ok(ceiling);
            }
            if health == state.health && state.belief.is_safe(self.graph.kind(state.node)) {
                // All that is reached for free is one place, which goes by its lowest node.
                place.node = flood.layer().iter().copied().min().unwrap_or(state.node);
                if let Some(known) = self.memo.recall(place, to_beat) {
                    return Ok(known);
                }
            }
            self.rate(state.belief, health, ceiling, flood.doors(), doors)?;
            for &(door_ceiling, door) in doors.iter() {
                let bar = best.max(to_beat);
                if door_ceiling <= bar {
                    best = best.max(door_ceiling);
                    break;
                }
                best = best.max(self.enter(state.belief, Door { node: door, health }, bar)?);
            }
        }
        self.memo.record(place, best, best > to_beat)?;
        Ok(best)
    }

    /// Lists the doors with their ceilings, highest first.
    fn rate(
        &mut self,
        belief: Belief,
        health: Health,
        ceiling: Weight,
        doors: &[Node],
        rated: &mut Buffer<'a, (Weight, Node)>,
    ) -> Result<(), Halt> {
        rated.clear();
        let start = if self.clairvoyance.is_some() { 0 } else { ceiling };
        doors.iter().try_for_each(|&door| rated.push((start, door)))?;
        if let Some(clairvoyance) = self.clairvoyance.as_ref().filter(|_| !doors.is_empty()) {
            clairvoyance.rate(belief, health, rated);
            rated.sort_unstable_by_key(|&(ceiling, door)| (Reverse(ceiling), door));
            self.spend(worlds_work(belief) * doors.len() as Work)?;
        }
        Ok(())
    }

    fn ceiling(&mut self, state: State) -> Result<(Weight, bool), Halt> {
        self.spend(worlds_work(state.belief))?;
        Ok(match &self.clairvoyance {
            Some(clairvoyance) => clairvoyance.ceiling(state),
            None => (self.graph.weight_of(state.belief), false),
        })
    }

    fn spend(&mut self, work: Work) -> Result<(), Halt> {
        self.allowance = self.allowance.checked_sub(work).ok_or(Halt::OutOfWork)?;
        self.unreported += work;
        if self.unreported >= REPORT_EVERY {
            self.stage.advance(std::mem::take(&mut self.unreported))?;
        }
        Ok(())
    }
}

fn worlds_work(belief: Belief) -> Work {
    subsets(belief.unknown.len()).len() as Work * WORLD_WORK
}
