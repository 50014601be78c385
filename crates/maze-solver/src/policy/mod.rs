mod path;
mod planner;
mod walker;

use crate::{Direction, Kind, Maze, Point, Probability};
use path::Path;
pub(crate) use planner::Planner;

/// What to do in a maze: a tree of walks, which branches at each new kind of trap.
///
/// Where several walks are equally good, the policy goes to an exit if it can get there alive over
/// the kinds already stepped on. Then it prefers the fewest moves, the end that comes first in
/// reading order, the least damage, and the earliest moves in the order of [`Direction`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Policy<'a> {
    maze: &'a Maze,
    steps: Vec<Step>,
}

impl<'a> Policy<'a> {
    pub(crate) fn new(maze: &'a Maze, steps: Vec<Step>) -> Self {
        Self { maze, steps }
    }

    /// The maze that it is for.
    pub fn maze(&self) -> &'a Maze {
        self.maze
    }

    /// The chance of getting out alive.
    pub fn probability(&self) -> Probability {
        self.steps.first().map_or(Probability::ZERO, Step::chance)
    }

    /// The tree, depth first with the harmless outcome first. A hopeless maze has no steps.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Names a step by its place in [`Policy::steps`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StepId(usize);

impl StepId {
    /// Its index, from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

/// A walk that ends on an exit, or on the first trap of a kind not yet stepped on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    from: Point,
    to: Point,
    path: Path,
    health: u16,
    damage: u16,
    chance: Probability,
    probe: Option<Probe>,
}

impl Step {
    /// Where the walk starts.
    pub fn from(&self) -> Point {
        self.from
    }

    /// Where it ends.
    pub fn to(&self) -> Point {
        self.to
    }

    /// Its moves.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        self.path.iter()
    }

    /// The health at its start.
    pub fn health(&self) -> usize {
        self.health.into()
    }

    /// The health lost on the way, to kinds known to be harmful.
    pub fn damage(&self) -> usize {
        self.damage.into()
    }

    /// The chance of getting out from its start, given what is known there.
    pub fn chance(&self) -> Probability {
        self.chance
    }

    /// The trap that it ends on, or `None` if it ends on an exit.
    pub fn probe(&self) -> Option<&Probe> {
        self.probe.as_ref()
    }
}

/// The first step onto a kind of trap.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Probe {
    kind: Kind,
    risk: Probability,
    if_harmless: Outcome,
    if_harmful: Outcome,
}

impl Probe {
    /// The kind.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The chance that it is harmful, given what is known.
    pub fn risk(&self) -> Probability {
        self.risk
    }

    /// What follows if it is harmless.
    pub fn if_harmless(&self) -> Outcome {
        self.if_harmless
    }

    /// What follows if it is harmful.
    pub fn if_harmful(&self) -> Outcome {
        self.if_harmful
    }
}

/// What follows a discovery.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The weights rule it out.
    Impossible,
    /// It takes the last health.
    Fatal,
    /// The player lives, but cannot get out.
    Hopeless,
    /// The policy goes on with this step.
    Next(StepId),
}

impl Outcome {
    /// The step that follows, if any does.
    pub fn next(self) -> Option<StepId> {
        if let Self::Next(step) = self { Some(step) } else { None }
    }
}
