use core::fmt;

use crate::error::Error;

/// Where a state lies within nested tuples, for the message of a panic. Users cannot name it.
///
/// Each octal digit is a field's number plus one, so the whole is a constant in the caller's code.
#[derive(Debug, Clone, Copy)]
#[allow(unreachable_pub)]
pub struct Part(u64);

impl Part {
    pub(crate) const WHOLE: Self = Self(0);

    #[inline]
    pub(crate) const fn field(self, field: u64) -> Self {
        Self(self.0 << 3 | (field + 1))
    }

    /// Panics with a message such as "state.1 is 7, not below 5".
    #[cold]
    #[inline(never)]
    #[track_caller]
    pub(crate) fn outside(self, state: impl fmt::Debug, wanted: &str, bound: impl fmt::Debug) -> ! {
        panic!("{}: {self} is {state:?}, not {wanted} {bound:?}", Error::OutsideSpace)
    }

    /// The same for a user's space, whose states may not be printable.
    #[cold]
    #[track_caller]
    pub(crate) fn outside_of(self, len: usize) -> ! {
        panic!("{}: {self} is none of its {len} states", Error::OutsideSpace)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => formatter.write_str("state"),
            path => write!(formatter, "{}.{}", Self(path >> 3), path % 8 - 1),
        }
    }
}
