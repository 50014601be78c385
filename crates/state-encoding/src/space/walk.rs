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
        let mut states = Self { space, indices, front: Cursor::default(), back: Cursor::default() };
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
        cursor.is_spent = false;
        if let (Some(index), Some(room)) = (index, cursor.room.get_mut(..self.space.cursor_len())) {
            self.space.cursor_seek(index, room);
        }
    }
}

#[inline(always)]
fn step_and_read<S: StateSpace>(
    space: &S,
    index: usize,
    direction: Direction,
    cursor: &mut Cursor,
) -> Option<S::State> {
    // Products of products can need more room than there is.
    let Some(room) = cursor.room.get_mut(..space.cursor_len()) else {
        return space.state_at(index);
    };
    // Stepping on entry, not ahead, keeps one state in the registers at a time.
    if core::mem::replace(&mut cursor.is_spent, true) {
        space.cursor_step(direction, room);
    }
    space.cursor_state(index, room)
}

impl<S: StateSpace> Iterator for States<S> {
    type Item = S::State;

    #[inline(always)]
    fn next(&mut self) -> Option<S::State> {
        step_and_read(&self.space, self.indices.next()?, Direction::Up, &mut self.front)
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
        step_and_read(&self.space, self.indices.next_back()?, Direction::Down, &mut self.back)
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
