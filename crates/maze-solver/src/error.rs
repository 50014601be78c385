use crate::{Kind, Maze, Point};

/// Why some cells and weights are not a maze.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// The cells do not make whole rows, or a side is not from 1 to [`Maze::MAX_SIDE`].
    #[error("the cells must make a rectangle whose sides are from 1 to {max}", max = Maze::MAX_SIDE)]
    BadShape,
    /// More than [`Maze::MAX_HEALTH`].
    #[error("health {health} is past the limit of {max}", max = Maze::MAX_HEALTH)]
    #[non_exhaustive]
    TooMuchHealth {
        /// The number given.
        health: usize,
    },
    /// The number of weights is not a power of two, or is too large.
    #[error("{weights} weights is not 2^K for any K up to {max}", max = Maze::MAX_KINDS)]
    #[non_exhaustive]
    BadWeightCount {
        /// How many were given.
        weights: usize,
    },
    /// A weight is past [`Maze::MAX_WEIGHT`].
    #[error("weight {weight} is past the limit of {max}", max = Maze::MAX_WEIGHT)]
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
}
