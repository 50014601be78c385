//! The optimal play: its public types, and the planner that fills them.

mod path;
pub(crate) mod planner;
mod router;
pub(crate) mod step;
pub(crate) mod walks;

use crate::maze::Maze;
use crate::maze::probability::Probability;
use crate::maze::walk::Walk;
use step::{Choice, Step, StepId};

/// What to do in a maze: a tree of walks, which branches at each new kind of trap.
///
/// Where several walks are equally good, the policy goes to an exit if it can get there alive over
/// the kinds already stepped on. Then it prefers the fewest moves, the end that comes first in
/// reading order, the least damage, and the earliest moves in the order of
/// [`Direction`](crate::Direction).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Policy<'a> {
    maze: &'a Maze,
    after: Walk,
    steps: Vec<Step>,
    /// The chances of the steps that are named but left out, which are numbered after `steps`.
    left_out: Vec<Probability>,
    options: Option<Vec<Choice>>,
}

impl<'a> Policy<'a> {
    /// The maze that it is for.
    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// The walk at whose end it starts. That of [`explain`](crate::Solver::explain) has no moves.
    pub fn after(&self) -> &Walk {
        &self.after
    }

    /// The chance of getting out alive, given what that walk found.
    pub fn probability(&self) -> Probability {
        let ended = if self.after.is_out() { Probability::ONE } else { Probability::ZERO };
        self.steps.first().map_or(ended, Step::chance)
    }

    /// The tree, depth first with the harmless outcome first. It has no steps if there is no hope,
    /// or if the player is already out.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The step that an outcome names, unless it was [left out](crate::Solver::most_steps).
    pub fn step(&self, id: StepId) -> Option<&Step> {
        self.steps.get(id.0)
    }

    /// The chance of getting out from the start of a step that an outcome of this policy names, even
    /// if it was left out.
    pub fn chance_at(&self, id: StepId) -> Option<Probability> {
        let left_out = || self.left_out.get(id.0 - self.steps.len()).copied();
        self.step(id).map(Step::chance).or_else(left_out)
    }

    /// Whether the tree has more steps than [were asked for](crate::Solver::most_steps).
    pub fn omits_steps(&self) -> bool {
        !self.left_out.is_empty()
    }

    /// What the player can do first: an exit if one needs no discovery, then each kind that can be
    /// the next discovery, from `A` on. A player who is dead or out has none.
    pub fn options(&self) -> &[Choice] {
        self.options.as_deref().unwrap_or_default()
    }

    /// Whether the options were left out for want of memory. A poor option can be much harder to
    /// value than the best one, and the policy does not depend on it.
    pub fn omits_options(&self) -> bool {
        self.options.is_none()
    }
}
