use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt::{self, Formatter};
use core::hash::{Hash, Hasher};
use core::panic::{RefUnwindSafe, UnwindSafe};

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
