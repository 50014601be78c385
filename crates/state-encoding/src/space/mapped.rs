use core::fmt;
use core::marker::PhantomData;

use crate::space::messages::{Labels, Part};
use crate::space::state_space::{Direction, StateSpace};

/// Another space's states under a type of your own, such as a struct with named fields or an enum.
/// The indices are the other space's.
///
/// ```
/// use state_encoding::{Below, Mapped, Mask32, PowerSet, Product, StateSpace, Table};
///
/// #[derive(Debug, Clone, Copy, PartialEq)]
/// struct Trip { visited: Mask32, city: usize }
///
/// let trips = Mapped::new(
///     Product::new((PowerSet::new(4)?, Below::new(4)))?,
///     |(visited, city)| Trip { visited, city },
///     |trip| (trip.visited, trip.city),
/// );
/// let start = Trip { visited: Mask32::EMPTY, city: 2 };
/// let mut length = Table::new(trips, u32::MAX)?;
/// length[start] = 0;
/// assert_eq!(trips.state_at(2), Some(start));
/// # Ok::<(), state_encoding::Error>(())
/// ```
///
/// To name the type, as a struct's field must, write `Mapped<S, Trip>`: closures that capture
/// nothing become its function pointers.
pub struct Mapped<
    S: StateSpace,
    T,
    Wrap = fn(<S as StateSpace>::State) -> T,
    Unwrap = fn(T) -> <S as StateSpace>::State,
> {
    inner: S,
    wrap: Wrap,
    unwrap: Unwrap,
    state: PhantomData<fn(T) -> T>,
}

impl<S: StateSpace, T, Wrap: Fn(S::State) -> T, Unwrap: Fn(T) -> S::State>
    Mapped<S, T, Wrap, Unwrap>
{
    /// The states of `inner`, as `wrap` presents them. `unwrap` must undo `wrap`.
    #[inline]
    pub const fn new(inner: S, wrap: Wrap, unwrap: Unwrap) -> Self {
        Self { inner, wrap, unwrap, state: PhantomData }
    }
}

impl<S: StateSpace, T, Wrap: Fn(S::State) -> T, Unwrap: Fn(T) -> S::State> StateSpace
    for Mapped<S, T, Wrap, Unwrap>
{
    type State = T;

    #[inline]
    fn len(&self) -> usize {
        self.inner.len()
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.inner.index_of((self.unwrap)(state))
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<T> {
        self.inner.state_at(index).map(&self.wrap)
    }

    #[inline]
    fn expect_part_index(&self, state: T, part: Part) -> usize {
        self.inner.expect_part_index((self.unwrap)(state), part)
    }

    fn state_labels(&self) -> Labels {
        self.inner.state_labels()
    }

    #[inline(always)]
    fn cursor_len(&self) -> usize {
        self.inner.cursor_len()
    }

    #[inline(always)]
    fn cursor_seek(&self, index: usize, cursor: &mut [u128]) {
        self.inner.cursor_seek(index, cursor);
    }

    #[inline(always)]
    fn cursor_step(&self, direction: Direction, cursor: &mut [u128]) {
        self.inner.cursor_step(direction, cursor);
    }

    #[inline(always)]
    fn cursor_state(&self, index: usize, cursor: &[u128]) -> Option<T> {
        self.inner.cursor_state(index, cursor).map(&self.wrap)
    }
}

// Derived, these would ask too much of `T` and of the closures.

impl<S: StateSpace + Clone, T, Wrap: Clone, Unwrap: Clone> Clone for Mapped<S, T, Wrap, Unwrap> {
    fn clone(&self) -> Self {
        let (wrap, unwrap) = (self.wrap.clone(), self.unwrap.clone());
        Self { inner: self.inner.clone(), wrap, unwrap, state: PhantomData }
    }
}

impl<S: StateSpace + Copy, T, Wrap: Copy, Unwrap: Copy> Copy for Mapped<S, T, Wrap, Unwrap> {}

/// Compares the inner spaces.
impl<S: StateSpace + PartialEq, T, Wrap, Unwrap> PartialEq for Mapped<S, T, Wrap, Unwrap> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<S: StateSpace + fmt::Debug, T, Wrap, Unwrap> fmt::Debug for Mapped<S, T, Wrap, Unwrap> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Mapped").field(&self.inner).finish()
    }
}
