use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;
use core::ops::{Index, IndexMut};

use crate::space::messages::Part;
use crate::space::state_space::StateSpace;

/// A state of a [`Listed`](crate::Listed) space whose index is already worked out, in 32 bits.
///
/// It indexes the list, which gives the state, any storage over [`Handles`], and the
/// [rows](crate::Table::row) of a product that ends in them. Its type keeps it from a list of another
/// type of state. In another list of the same type, it stands for the state at the same index.
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Handle<T> {
    index: u32,
    #[cfg_attr(feature = "serde", serde(skip))]
    state: PhantomData<fn() -> T>,
}

impl<T> Handle<T> {
    /// `index` must fit 32 bits.
    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self { index: index as u32, state: PhantomData }
    }

    /// The index of its state. [`state_at`](StateSpace::state_at) of [`Handles`] undoes this.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

/// The [`Handle`]s of a [`Listed`](crate::Listed) space. Each has the index of its state, so storage
/// over them has the layout of storage over the list, and finds an entry as an array does.
pub struct Handles<T> {
    len: usize,
    state: PhantomData<fn() -> T>,
}

impl<T> Handles<T> {
    /// `len` must fit 32 bits.
    #[inline]
    pub(crate) const fn new(len: usize) -> Self {
        Self { len, state: PhantomData }
    }
}

impl<T> StateSpace for Handles<T> {
    type State = Handle<T>;

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    #[inline]
    fn index_of(&self, handle: Handle<T>) -> Option<usize> {
        (handle.index() < self.len).then_some(handle.index())
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<Handle<T>> {
        (index < self.len).then_some(Handle::new(index))
    }

    #[inline]
    fn expect_part_index(&self, handle: Handle<T>, part: Part) -> usize {
        let Some(index) = self.index_of(handle) else {
            part.outside(handle, "a handle below", self.len)
        };
        index
    }

    #[inline]
    fn cursor_state(&self, index: usize, _: &[u128]) -> Option<Handle<T>> {
        Some(Handle::new(index))
    }
}

impl<T, V> Index<Handle<T>> for [V] {
    type Output = V;

    #[inline]
    fn index(&self, handle: Handle<T>) -> &V {
        &self[handle.index()]
    }
}

impl<T, V> IndexMut<Handle<T>> for [V] {
    #[inline]
    fn index_mut(&mut self, handle: Handle<T>) -> &mut V {
        &mut self[handle.index()]
    }
}

/// Derived, these would ask the same of `T`.
macro_rules! compared_by {
    ($name:ident.$field:ident) => {
        impl<T> Clone for $name<T> {
            #[inline]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> PartialEq for $name<T> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.$field == other.$field
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> Hash for $name<T> {
            #[inline]
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                self.$field.hash(hasher);
            }
        }
    };
}

compared_by!(Handle.index);
compared_by!(Handles.len);

impl<T> Ord for Handle<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl<T> PartialOrd for Handle<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Its index, as in `#3`.
impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{}", self.index)
    }
}

impl<T> fmt::Debug for Handles<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Handles").field(&self.len).finish()
    }
}
