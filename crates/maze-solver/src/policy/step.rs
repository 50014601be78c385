//! The parts of a policy.

use super::path::Path;
use crate::maze::cell::{Direction, Kind, Point};
use crate::maze::probability::Probability;

/// Names a step by its place in [`Policy::steps`](crate::Policy::steps). One that was
/// [left out](crate::Solver::most_steps) has a place past the end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StepId(pub(super) usize);

impl StepId {
    /// Its index, from 0.
    pub fn index(self) -> usize {
        self.0
    }
}

/// A walk that ends on an exit, or on the first trap of a kind not yet stepped on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Step {
    pub(super) from: Point,
    pub(super) to: Point,
    pub(super) path: Path,
    pub(super) health: u16,
    pub(super) damage: u16,
    pub(super) chance: Probability,
    pub(super) probe: Option<Probe>,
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
    pub(super) kind: Kind,
    pub(super) risk: Probability,
    pub(super) if_harmless: Outcome,
    pub(super) if_harmful: Outcome,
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

/// One of a policy's [options](crate::Policy::options): the best walk whose first discovery is of
/// one kind, or a walk to an exit that discovers nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice {
    pub(super) trap: Option<Kind>,
    pub(super) to: Point,
    pub(super) path: Path,
    pub(super) damage: u16,
    pub(super) risk: Probability,
    pub(super) chance: Probability,
    pub(super) is_best: bool,
}

impl Choice {
    /// The kind that it discovers, or `None` if it ends on an exit.
    pub fn trap(&self) -> Option<Kind> {
        self.trap
    }

    /// Where the walk ends.
    pub fn to(&self) -> Point {
        self.to
    }

    /// Its moves. Ties between walks are broken as in the policy.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Direction> + Clone {
        self.path.iter()
    }

    /// The health lost on the way, to kinds known to be harmful.
    pub fn damage(&self) -> usize {
        self.damage.into()
    }

    /// The chance that the trap is harmful, given what is known. Zero for an exit.
    pub fn risk(&self) -> Probability {
        self.risk
    }

    /// The best chance of getting out for a player who takes it.
    pub fn chance(&self) -> Probability {
        self.chance
    }

    /// Whether no option has a better chance. Several may be best, but none where all are hopeless.
    pub fn is_best(&self) -> bool {
        self.is_best
    }
}
