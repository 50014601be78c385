/// Why a value, a space or a table could not be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A member, or a digit's position, lies past the end.
    #[error("position {position} is out of range: there are {len} positions")]
    #[non_exhaustive]
    PositionOutOfRange {
        /// The position asked for.
        position: usize,
        /// How many positions there are.
        len: usize,
    },
    /// A digit is not below its radix.
    #[error("digit {digit} is out of range for radix {radix}")]
    #[non_exhaustive]
    DigitOutOfRange {
        /// The digit given.
        digit: u32,
        /// The radix at its position.
        radix: u32,
    },
    /// More members or digits were asked for than the word holds.
    #[error("{len} positions do not fit a word that holds {capacity}")]
    #[non_exhaustive]
    TooWide {
        /// The positions asked for.
        len: usize,
        /// The positions that fit.
        capacity: usize,
    },
    /// A sequence has the wrong number of items.
    #[error("expected {expected} items, found {found}")]
    #[non_exhaustive]
    WrongLength {
        /// The number needed.
        expected: usize,
        /// The number given.
        found: usize,
    },
    /// A radix of zero has no digits.
    #[error("the radix at position {position} is zero")]
    #[non_exhaustive]
    ZeroRadix {
        /// Where it stands.
        position: usize,
    },
    /// A fact was given as both true and unknown.
    #[error("fact {fact} is both true and unknown")]
    #[non_exhaustive]
    Contradiction {
        /// The lowest such fact.
        fact: usize,
    },
    /// A state, or a packed number, is not one of the space's.
    #[error("the state is outside its space")]
    OutsideSpace,
    /// The space has more states than `usize` can count.
    #[error("the number of states does not fit usize")]
    TooManyStates,
    /// The allocator refused the storage.
    #[error("could not allocate storage for {states} states")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size of the space.
        states: usize,
    },
    /// An item stands twice in what should be a permutation.
    #[error("item {item} appears twice in a permutation")]
    #[non_exhaustive]
    RepeatedItem {
        /// The first such item.
        item: usize,
    },
    /// Two tables or sets that were to be combined are over different spaces.
    #[error("the two are over different spaces")]
    DifferentSpaces,
    /// A state's value in a [`Memo`](crate::Memo) depends on itself.
    #[error("the value of the state at index {index} depends on itself")]
    #[non_exhaustive]
    Cycle {
        /// The index of a state on the cycle; [`state_at`](crate::StateSpace::state_at) names it.
        index: usize,
    },
    /// A search or a layer met more states than it may hold.
    #[error("there are more states than the limit of {limit}")]
    #[non_exhaustive]
    PastLimit {
        /// The limit that was stated, or the most that 32 bits can number.
        limit: usize,
    },
    /// A state stands twice in a list that is being loaded.
    #[error("the state at position {position} was given before")]
    #[non_exhaustive]
    RepeatedState {
        /// Where it stands for the second time.
        position: usize,
    },
    /// A modulus is zero, or too large.
    #[error("the modulus {modulus} is not from 1 to 2^31")]
    #[non_exhaustive]
    ModulusOutOfRange {
        /// The modulus given.
        modulus: u32,
    },
}

/// What a method's `try_` twin gave, or a panic at the line that called the method.
#[inline]
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, Error>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => misuse(error),
    }
}

/// Kept out of the callers' loops.
#[cold]
#[track_caller]
fn misuse(error: Error) -> ! {
    panic!("{error}")
}
