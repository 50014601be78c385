//! Tables over a list's handles that say where each state's moves lead.

use alloc::vec::Vec;
use core::hash::Hash;

use crate::allocate::{push, reserve};
use crate::error::Error;
use crate::space::handles::{Handle, Handles};
use crate::space::listed::Listed;
use crate::space::state_space::StateSpace;
use crate::storage::table::Table;

/// What is worked out once for each state of a [`Listed`] space: by default, the handles of the
/// states that it leads to.
pub type Moves<T, V = Vec<Handle<T>>> = Table<Handles<T>, V>;

impl<T: Clone + Hash + Eq> Listed<T> {
    /// For each state, the handles of the states that `moves` gives, in their order and with repeats.
    ///
    /// ```
    /// use state_encoding::{Listed, StateSpace, Table};
    ///
    /// // Climb ten stairs, one or two at a time.
    /// let stairs = Listed::new(0..=10)?;
    /// let steps = stairs.moves(|stair| (stair + 1..=stair + 2).filter(|&next| next <= 10))?;
    /// let mut ways = Table::new(stairs.handles(), 0)?;
    /// ways[stairs.handle(0)] = 1;
    /// for (from, onward) in &steps {
    ///     for &to in onward {
    ///         assert!(stairs[to] > stairs[from]);
    ///         ways[to] += ways[from];
    ///     }
    /// }
    /// assert_eq!(ways[stairs.handle(10)], 89);
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a move leads to a state that is not listed, or the memory cannot be had.
    pub fn moves<Next: IntoIterator<Item = T>>(
        &self,
        mut moves: impl FnMut(T) -> Next,
    ) -> Result<Moves<T>, Error> {
        let (mut all, mut handles) = (reserve(self.len(), self.len())?, Vec::new());
        for state in self.states() {
            let mut nexts = moves(state).into_iter();
            nexts.try_for_each(|next| push(&mut handles, self.try_handle(next)?, self.len()))?;
            // Each list is allocated once, at its final size.
            let mut own = reserve(handles.len(), self.len())?;
            own.append(&mut handles);
            all.push(own);
        }
        Table::from_values(self.handles(), all)
    }

    /// A table of `value(state)` over the handles. It holds moves of any other shape, such as one for
    /// each letter, with chances or costs, or into another list; or just a state's score.
    ///
    /// ```
    /// use state_encoding::Listed;
    ///
    /// // The remainder by 7 of a binary number, after one more digit.
    /// let remainders = Listed::new(0..7)?;
    /// let after = remainders.tabulate(|r| [0, 1].map(|bit| remainders.handle((2 * r + bit) % 7)))?;
    /// let end = [1, 0, 1, 1].iter().fold(remainders.handle(0), |at, &bit| after[at][bit]);
    /// assert_eq!(remainders[end], 0b1011 % 7);
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn tabulate<V>(&self, mut value: impl FnMut(T) -> V) -> Result<Moves<T, V>, Error> {
        Table::from_fn(self.handles(), |handle| value(self[handle].clone()))
    }

    /// [`reachable`](Self::reachable) and [`tabulate`](Self::tabulate) in one pass, for moves that are
    /// costly to make twice. `value` gets a state, and a function that gives any state's handle and
    /// lists it if it is new.
    ///
    /// ```
    /// use state_encoding::{Listed, StateSpace};
    ///
    /// // Toss a coin until it shows three heads in a row.
    /// let (runs, tosses) = Listed::explore([0], 100, |heads, handle| match heads {
    ///     3 => vec![],
    ///     _ => vec![(handle(heads + 1), 0.4), (handle(0), 0.6)],
    /// })?;
    /// assert_eq!(runs.len(), 4);
    /// assert_eq!(tosses[runs.handle(2)][0], (runs.handle(3), 0.4));
    /// # Ok::<(), state_encoding::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than `limit` states, or the memory cannot be had. The call of `value` in
    /// which that happens is the last.
    pub fn explore<V>(
        starts: impl IntoIterator<Item = T>,
        limit: usize,
        mut value: impl FnMut(T, &mut dyn FnMut(T) -> Handle<T>) -> V,
    ) -> Result<(Self, Moves<T, V>), Error> {
        let (mut found, mut values) = (Self::empty(limit), Vec::new());
        found.add_all(starts)?;
        while let Some(state) = found.state_at(values.len()) {
            let mut outcome = Ok(());
            let made = value(state, &mut |next| match found.map.find_or_add(next, ()) {
                Ok((index, ())) => Handle::new(index),
                // Any handle will do, as what is made of it is dropped.
                Err(error) => {
                    outcome = Err(error);
                    Handle::new(0)
                }
            });
            outcome?;
            push(&mut values, made, found.len())?;
        }
        let moves = Table::from_values(found.handles(), values)?;
        Ok((found, moves))
    }
}
