use core::fmt;
use core::ops::Range;

/// One end of an iteration.
#[derive(Clone, Default)]
pub(super) struct Cursor {
    /// Enough for any product of six of this crate's simple spaces.
    pub(super) room: [u128; 18],
    /// Whether the state under it has been given already.
    pub(super) is_spent: bool,
}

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
    pub(super) front: Cursor,
    pub(super) back: Cursor,
}

impl<S: fmt::Debug> fmt::Debug for States<S> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("States");
        fields.field("space", &self.space).field("indices", &self.indices).finish()
    }
}
