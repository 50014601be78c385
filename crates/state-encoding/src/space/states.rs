use core::fmt;
use core::ops::Range;

/// Room for the cursor of any product of six of this crate's spaces.
pub(super) type Cursor = [u128; 18];

/// Which way a cursor steps. Users cannot name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(unreachable_pub)]
pub enum Direction {
    Up,
    Down,
}

/// See [`StateSpace::states`](crate::StateSpace::states).
#[derive(Clone)]
#[must_use]
pub struct States<S> {
    pub(super) space: S,
    pub(super) indices: Range<usize>,
    /// On the first of `indices`, if there is one.
    pub(super) front: Cursor,
    /// On the last.
    pub(super) back: Cursor,
}

impl<S: fmt::Debug> fmt::Debug for States<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("States");
        fields.field("space", &self.space).field("indices", &self.indices).finish()
    }
}
