mod below;
mod digits;
mod product;
mod sets;

use core::iter::FusedIterator;
use core::ops::Range;

use crate::Error;
use crate::error::misuse;

pub use below::Below;
pub use digits::{DigitSpace, KnowledgeSpace};
pub use product::Product;
pub use sets::{Combinations, PowerSet};

/// A bijection between some states and the indices `0..len`.
///
/// An implementation must keep `len` constant, and make `index_of` and `state_at` undo each other.
/// If it does not, tables give wrong entries or panic, but nothing is unsafe.
///
/// ```
/// use state_encoding::{Below, Product, StateSpace, Table};
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Player { First, Second }
/// struct Players;
///
/// impl StateSpace for Players {
///     type State = Player;
///     fn len(&self) -> usize { 2 }
///     fn index_of(&self, player: Player) -> Option<usize> { Some(player as usize) }
///     fn state_at(&self, index: usize) -> Option<Player> {
///         [Player::First, Player::Second].get(index).copied()
///     }
/// }
///
/// let mut wins = Table::new(Product::new((Below::new(10), Players))?, false)?;
/// wins[(7, Player::Second)] = true;
/// assert!(wins.values()[15]);
/// # Ok::<(), state_encoding::Error>(())
/// ```
pub trait StateSpace {
    /// What the space numbers.
    type State;

    /// The number of states.
    fn len(&self) -> usize;

    /// The index of `state`, or `None` if it is not in the space.
    fn index_of(&self, state: Self::State) -> Option<usize>;

    /// The state at `index`, or `None` if that is not below `len`.
    fn state_at(&self, index: usize) -> Option<Self::State>;

    /// The index of `state`, as `table[state]` finds it.
    ///
    /// # Panics
    /// If `state` is not in the space.
    #[inline]
    #[track_caller]
    fn expect_index(&self, state: Self::State) -> usize {
        match self.index_of(state) {
            Some(index) => index,
            None => misuse(Error::OutsideSpace),
        }
    }

    /// Whether there are no states.
    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every state, by ascending index.
    #[inline]
    fn states(&self) -> States<&Self>
    where
        Self: Sized,
    {
        States::new(self)
    }
}

/// Lets several tables share a space that is not `Copy`.
impl<S: StateSpace + ?Sized> StateSpace for &S {
    type State = S::State;

    #[inline]
    fn len(&self) -> usize {
        (**self).len()
    }

    #[inline]
    fn index_of(&self, state: S::State) -> Option<usize> {
        (**self).index_of(state)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<S::State> {
        (**self).state_at(index)
    }

    #[inline]
    fn expect_index(&self, state: S::State) -> usize {
        (**self).expect_index(state)
    }
}

/// See [`StateSpace::states`].
#[derive(Debug, Clone)]
#[must_use]
pub struct States<S> {
    space: S,
    indices: Range<usize>,
}

impl<S: StateSpace> States<S> {
    #[inline]
    pub(crate) fn new(space: S) -> Self {
        Self { indices: 0..space.len(), space }
    }
}

impl<S: StateSpace> Iterator for States<S> {
    type Item = S::State;

    #[inline]
    fn next(&mut self) -> Option<S::State> {
        self.space.state_at(self.indices.next()?)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<S::State> {
        self.space.state_at(self.indices.nth(skipped)?)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<S: StateSpace> DoubleEndedIterator for States<S> {
    #[inline]
    fn next_back(&mut self) -> Option<S::State> {
        self.space.state_at(self.indices.next_back()?)
    }
}

impl<S: StateSpace> ExactSizeIterator for States<S> {}
impl<S: StateSpace> FusedIterator for States<S> {}
