use super::path::Path;
use crate::cell::Kind;
use crate::position::{Direction, Point};
use crate::probability::Probability;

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
