use crate::cell::Kind;
use crate::limits::{MAX_HEALTH, MAX_KINDS, MAX_SIDE, MAX_WEIGHT};
use crate::position::Point;
use crate::probability::Probability;

/// Why some cells and weights are not a maze.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// The cells do not make whole rows, or a side is not from 1 to [`Maze::MAX_SIDE`](crate::Maze::MAX_SIDE).
    #[error("the cells must make a rectangle whose sides are from 1 to {MAX_SIDE}")]
    BadShape,
    /// More than [`Maze::MAX_HEALTH`](crate::Maze::MAX_HEALTH).
    #[error("health {health} is past the limit of {MAX_HEALTH}")]
    #[non_exhaustive]
    TooMuchHealth {
        /// The number given.
        health: usize,
    },
    /// The number of weights is not a power of two, or is too large.
    #[error("{weights} weights is not 2^K for any K up to {MAX_KINDS}")]
    #[non_exhaustive]
    BadWeightCount {
        /// How many were given.
        weights: usize,
    },
    /// A weight is past [`Maze::MAX_WEIGHT`](crate::Maze::MAX_WEIGHT).
    #[error("weight {weight} is past the limit of {MAX_WEIGHT}")]
    #[non_exhaustive]
    WeightTooLarge {
        /// The largest weight.
        weight: u64,
    },
    /// No world is possible.
    #[error("all the weights are zero")]
    AllWeightsZero,
    /// No cell is the start.
    #[error("the map has no start")]
    NoStart,
    /// More than one cell is the start.
    #[error("the map has a second start at {at}")]
    #[non_exhaustive]
    SecondStart {
        /// Where the second is.
        at: Point,
    },
    /// A trap is of a kind that the weights do not cover.
    #[error("the trap at {at} is of kind {kind}, which the weights do not cover")]
    #[non_exhaustive]
    UnknownKind {
        /// Where the first such trap is.
        at: Point,
        /// Its kind.
        kind: Kind,
    },
}

/// Why a maze was not solved.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The tables that the maze needs do not fit the budget.
    #[error("the maze needs more than the memory budget of {budget} bytes")]
    #[non_exhaustive]
    OverBudget {
        /// The bytes allowed.
        budget: u64,
        /// A budget that would do, where that is known. For a maze of many kinds it is an estimate
        /// with a margin.
        needed: Option<u64>,
        /// If a search was tried in place of the tables, the least and the most that it proved the
        /// answer to be before it gave up.
        proved: Option<(Probability, Probability)>,
    },
    /// The system refused a table that the budget allowed.
    #[error("the system refused {bytes} bytes of memory for a table")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the table.
        bytes: u64,
    },
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// The walk was made for another maze, and cannot be made in this one.
    #[error(transparent)]
    BadWalk(WalkError),
}

impl SolveError {
    pub(crate) fn over_budget(budget: u64) -> Self {
        Self::OverBudget { budget, needed: None, proved: None }
    }
}

/// Why some moves are not a [`Walk`](crate::Walk).
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, from {from}, {fault}", number = index + 1)]
pub struct WalkError {
    pub(crate) index: usize,
    pub(crate) from: Point,
    pub(crate) fault: WalkFault,
}

impl WalkError {
    /// The move at fault, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Where the player stood before it.
    pub fn position(&self) -> Point {
        self.from
    }

    /// What is wrong with it.
    pub fn fault(&self) -> WalkFault {
        self.fault
    }
}

/// What is wrong with a move. It is displayed as the rest of a sentence that starts with the move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkFault {
    /// It goes into a wall.
    #[error("walks into a wall")]
    Wall,
    /// It leaves the map.
    #[error("walks off the map")]
    OffTheMap,
    /// The player has no health left.
    #[error("comes after the player has died")]
    PastDeath,
    /// The player has already reached an exit.
    #[error("comes after the player has reached an exit")]
    PastExit,
    /// It is the first step onto this kind, and does not say what it found.
    #[error("is the first step onto {0}, so it needs an outcome: harmful or harmless")]
    OutcomeMissing(Kind),
    /// It has an outcome, but is not the first step onto a kind.
    #[error("discovers nothing, so it takes no outcome")]
    OutcomeUncalledFor,
    /// Given the outcomes before it, its outcome for this kind has weight zero.
    #[error("has an outcome for {0} that the weights rule out")]
    OutcomeImpossible(Kind),
}
