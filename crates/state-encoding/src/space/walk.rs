//! Iteration over a space. Each state comes from its neighbour, not from its index, which would take
//! a division for each part of a product, or a search for each member of a combination.

use core::iter::FusedIterator;
use core::ops::Range;

use crate::space::state_space::StateSpace;
use crate::space::states::{Cursor, Direction, States};

impl<S: StateSpace> States<S> {
    #[inline(always)]
    pub(crate) fn new(space: S) -> Self {
        let indices = 0..space.len();
        Self::within(space, indices)
    }

    /// `indices` must lie within the space.
    #[inline(always)]
    pub(crate) fn within(space: S, indices: Range<usize>) -> Self {
        let mut states = Self { space, indices, front: [0; 18], back: [0; 18] };
        states.seek(Direction::Up);
        states.seek(Direction::Down);
        states
    }

    /// Puts the cursor that steps in `direction` on its end of `indices`.
    #[inline(always)]
    fn seek(&mut self, direction: Direction) {
        let (index, cursor) = match direction {
            Direction::Up => (self.indices.clone().next(), &mut self.front),
            Direction::Down => (self.indices.clone().next_back(), &mut self.back),
        };
        if let (Some(index), Some(cursor)) = (index, cursor.get_mut(..self.space.cursor_len())) {
            self.space.cursor_seek(index, cursor);
        }
    }
}

#[inline(always)]
fn read_and_step<S: StateSpace>(
    space: &S,
    index: usize,
    direction: Direction,
    cursor: &mut Cursor,
) -> Option<S::State> {
    // Products of products can need more room than there is.
    let Some(cursor) = cursor.get_mut(..space.cursor_len()) else { return space.state_at(index) };
    let state = space.cursor_state(index, cursor);
    space.cursor_step(direction, cursor);
    state
}

impl<S: StateSpace> Iterator for States<S> {
    type Item = S::State;

    #[inline(always)]
    fn next(&mut self) -> Option<S::State> {
        read_and_step(&self.space, self.indices.next()?, Direction::Up, &mut self.front)
    }

    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<S::State> {
        if skipped > 0 {
            self.indices.nth(skipped - 1);
            self.seek(Direction::Up);
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }
}

impl<S: StateSpace> DoubleEndedIterator for States<S> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<S::State> {
        read_and_step(&self.space, self.indices.next_back()?, Direction::Down, &mut self.back)
    }

    #[inline(always)]
    fn nth_back(&mut self, skipped: usize) -> Option<S::State> {
        if skipped > 0 {
            self.indices.nth_back(skipped - 1);
            self.seek(Direction::Down);
        }
        self.next_back()
    }
}

impl<S: StateSpace> ExactSizeIterator for States<S> {}
impl<S: StateSpace> FusedIterator for States<S> {}
