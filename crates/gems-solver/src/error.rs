use crate::{BagId, Game};

/// Why some numbers are not a game.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// More than [`Game::MAX_COLOURS`].
    #[error("{0} colours is past the limit of {max}", max = Game::MAX_COLOURS)]
    TooManyColours(usize),
    /// More than [`Game::MAX_BAGS`].
    #[error("{0} bags is past the limit of {max}", max = Game::MAX_BAGS)]
    TooManyBags(usize),
    /// More than [`Game::MAX_MELT`], or zero in a game with bags.
    #[error("a stone must take 1 to {max} gems, not {0}", max = Game::MAX_MELT)]
    MeltOutOfRange(usize),
    /// A bag holds more than [`Game::MAX_BAG_SIZE`].
    #[error("bag {0} holds more than {max} gems", max = Game::MAX_BAG_SIZE)]
    BagTooLarge(BagId),
    /// A bag holds a gem whose colour the game does not have.
    #[error("bag {0} holds colour {1}, which the game does not have")]
    UnknownColour(BagId, u8),
}

/// Why a game was not solved, or a move not made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A game's table would not fit the budget. Nothing was started.
    #[error("a game of {bags} bags needs {needed} bytes, but the memory budget is {budget}")]
    #[non_exhaustive]
    OverBudget {
        /// The game's index among those given.
        game: usize,
        /// How many bags it has.
        bags: usize,
        /// The bytes that it needs.
        needed: u64,
        /// The bytes allowed.
        budget: u64,
    },
    /// The system refused a table that the budget allowed.
    #[error("the system refused {bytes} bytes of memory for the table")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the table.
        bytes: u64,
    },
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// A move names a bag that the game does not have.
    #[error("there is no bag {bag}: the game has {bags}")]
    #[non_exhaustive]
    UnknownBag {
        /// The bag named.
        bag: BagId,
        /// How many bags there are.
        bags: usize,
    },
    /// A move names a bag that is already empty.
    #[error("bag {0} is taken twice")]
    RepeatedBag(BagId),
}
