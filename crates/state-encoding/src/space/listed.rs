use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Index;

use crate::error::{Error, or_panic};
use crate::ordered_map::{MOST_ENTRIES, OrderedMap};
use crate::space::handles::{Handle, Handles};
use crate::space::state_space::StateSpace;

/// Whatever states you have, of any type that hashes, numbered in the order in which they first came.
///
/// Finding a state's index takes a search in a hash table. To keep that out of an inner loop, put the
/// storage over [`handles`](Self::handles) and work out the [`moves`](Self::moves) once.
///
/// ```
/// use state_encoding::{Below, Listed, PowerSet, Product, StateSpace, Table};
///
/// // Filtered from another space: the rows of four cells in which no two kings touch.
/// let sets = PowerSet::<u8>::new(4)?;
/// let rows = Listed::new(sets.states().filter(|&row| row.is_disjoint(row << 1)))?;
/// assert_eq!(rows.len(), 8);
///
/// let mut ways = Table::new(Product::new((&rows, Below::new(3)))?, 0)?;
/// ways[(sets.universe().without(1).without(2), 2)] = 1;
/// assert_eq!(ways.get((sets.universe(), 2)), None);
/// # Ok::<(), state_encoding::Error>(())
/// ```
///
/// It holds fewer than 2³² states. Give storage a reference to it, as above: a copy is as large again.
#[derive(Clone)]
pub struct Listed<T> {
    pub(crate) map: OrderedMap<T, ()>,
}

impl<T: Clone + Hash + Eq> Listed<T> {
    /// The space of these states. One that comes again keeps its first index.
    ///
    /// # Errors
    /// If there are too many, or the memory cannot be had.
    pub fn new(states: impl IntoIterator<Item = T>) -> Result<Self, Error> {
        let mut listed = Self::empty(MOST_ENTRIES);
        listed.add_all(states)?;
        Ok(listed)
    }

    /// The `starts` and every state that `moves` lead to from them, breadth first: a state that takes
    /// fewer moves has a lower index. `moves` is called once for each state, by ascending index.
    ///
    /// ```
    /// use state_encoding::{Error, Listed, StateSpace};
    ///
    /// let residues = Listed::reachable([1], 100, |number| [number * 2 % 7])?;
    /// assert!(residues.states().eq([1, 2, 4]));
    /// let endless = Listed::reachable([0], 100, |number| [number + 1]);
    /// assert!(matches!(endless, Err(Error::PastLimit { limit: 100, .. })));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As soon as there are more than `limit` states, or the memory cannot be had.
    pub fn reachable<Next: IntoIterator<Item = T>>(
        starts: impl IntoIterator<Item = T>,
        limit: usize,
        mut moves: impl FnMut(T) -> Next,
    ) -> Result<Self, Error> {
        let (mut found, mut done) = (Self::empty(limit), 0);
        found.add_all(starts)?;
        while let Some(state) = found.state_at(done) {
            found.add_all(moves(state))?;
            done += 1;
        }
        Ok(found)
    }

    /// The space of the states' handles. `listed[handle]` is the state again.
    #[inline]
    pub fn handles(&self) -> Handles<T> {
        Handles::new(self.len())
    }

    /// Each handle and its state, by ascending index.
    #[inline]
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Handle<T>, &T)> + ExactSizeIterator + Clone {
        self.map
            .entries()
            .iter()
            .enumerate()
            .map(|(index, (state, ()))| (Handle::new(index), state))
    }

    /// The handle of `state`.
    ///
    /// # Errors
    /// If it is not listed.
    #[inline]
    pub fn try_handle(&self, state: T) -> Result<Handle<T>, Error> {
        self.index_of(state).map(Handle::new).ok_or(Error::OutsideSpace)
    }

    /// The handle of `state`.
    ///
    /// # Panics
    /// Where [`try_handle`](Self::try_handle) gives an error.
    #[inline]
    #[track_caller]
    pub fn handle(&self, state: T) -> Handle<T> {
        or_panic(self.try_handle(state))
    }

    pub(crate) const fn empty(limit: usize) -> Self {
        Self { map: OrderedMap::new(limit) }
    }

    #[inline]
    pub(crate) fn add_all(&mut self, states: impl IntoIterator<Item = T>) -> Result<(), Error> {
        states.into_iter().try_for_each(|state| self.map.find_or_add(state, ()).map(drop))
    }
}

impl<T: Clone + Hash + Eq> StateSpace for Listed<T> {
    type State = T;

    #[inline]
    fn len(&self) -> usize {
        self.map.entries().len()
    }

    #[inline]
    fn index_of(&self, state: T) -> Option<usize> {
        self.map.search(&state).ok()
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<T> {
        self.map.entries().get(index).map(|(state, ())| state.clone())
    }
}

impl<T> Index<Handle<T>> for Listed<T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: Handle<T>) -> &T {
        &self.map.entries()[handle].0
    }
}

/// The same states, in the same order.
impl<T: PartialEq> PartialEq for Listed<T> {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self, other) || self.map.entries() == other.map.entries()
    }
}

impl<T: Eq> Eq for Listed<T> {}

impl<T: Hash> Hash for Listed<T> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.map.entries().hash(hasher);
    }
}

impl<T: fmt::Debug> fmt::Debug for Listed<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.map.entries().iter().map(|(state, ())| state)).finish()
    }
}

#[cfg(feature = "serde")]
impl<T: serde::Serialize> serde::Serialize for Listed<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.map.entries().iter().map(|(state, ())| state))
    }
}

#[cfg(feature = "serde")]
impl<'de, T: Clone + Hash + Eq + serde::Deserialize<'de>> serde::Deserialize<'de> for Listed<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let states = alloc::vec::Vec::<T>::deserialize(deserializer)?.into_iter();
        let map = OrderedMap::from_distinct(states.map(|state| (state, ())));
        Ok(Self { map: map.map_err(serde::de::Error::custom)? })
    }
}
