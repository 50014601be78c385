//! How a panic and `Debug` name a state.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::hash::{Hash, Hasher};
use core::panic::{RefUnwindSafe, UnwindSafe};

use crate::error::Error;

/// Where a state lies within nested tuples, for the message of a panic. Users cannot name it.
///
/// Each octal digit is a field's number plus one: `state.1.0` is `0o21`, a constant in the caller's code.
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

/// Writes the state at an index, for `Debug`. Users cannot name it.
///
/// `Table` and `StateSet` are `Debug` for any space that is, with no bound on its states. So they ask
/// the space for this when they are made, and keep it. It takes no part in comparing or hashing.
#[allow(unreachable_pub)]
pub struct Labels(Option<Box<dyn Label>>);

/// Holding one takes no auto trait away from the holder.
pub(crate) trait Shareable: Send + Sync + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Shareable for T {}

trait Label: Shareable {
    fn write_label(&self, index: usize, formatter: &mut Formatter<'_>) -> fmt::Result;
    fn boxed_copy(&self) -> Box<dyn Label>;
}

impl<F: Fn(usize, &mut Formatter<'_>) -> fmt::Result + Clone + Shareable> Label for F {
    fn write_label(&self, index: usize, formatter: &mut Formatter<'_>) -> fmt::Result {
        self(index, formatter)
    }

    fn boxed_copy(&self) -> Box<dyn Label> {
        Box::new(self.clone())
    }
}

impl Labels {
    /// `#0`, `#1` and so on.
    pub(crate) const INDICES: Self = Self(None);

    pub(crate) fn new(
        write: impl Fn(usize, &mut Formatter<'_>) -> fmt::Result + Clone + Shareable,
    ) -> Self {
        Self(Some(Box::new(write)))
    }

    /// For a product, from each part's length and labels.
    pub(crate) fn tuple(parts: Vec<(usize, Self)>) -> Self {
        Self::new(move |index, formatter| {
            let mut stride: usize = parts.iter().map(|(len, _)| len).product();
            let mut tuple = formatter.debug_tuple("");
            for (len, labels) in &parts {
                stride /= len;
                tuple.field(&labels.label(index / stride % len));
            }
            tuple.finish()
        })
    }

    pub(crate) fn label(&self, index: usize) -> Labelled<'_> {
        Labelled(self, index)
    }
}

pub(crate) struct Labelled<'a>(&'a Labels, usize);

impl fmt::Debug for Labelled<'_> {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self(Labels(Some(labels)), index) => labels.write_label(*index, formatter),
            Self(_, index) => write!(formatter, "#{index}"),
        }
    }
}

impl fmt::Debug for Labels {
    fn fmt(&self, formatter: &mut Formatter<'_>) -> fmt::Result {
        formatter.write_str("Labels")
    }
}

impl Clone for Labels {
    fn clone(&self) -> Self {
        Self(self.0.as_deref().map(Label::boxed_copy))
    }
}

impl PartialEq for Labels {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Labels {}

impl Hash for Labels {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
