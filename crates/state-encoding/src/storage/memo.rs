use alloc::vec::Vec;
use core::fmt;

use crate::allocate::repeated;
use crate::error::Error;
use crate::space::state_space::StateSpace;

/// The rule is nested at most this deep on the thread's stack.
const DEEPEST: usize = 200;

// Plain bytes, so that a new memo is untouched zeros.
const UNSEEN: u8 = 0;
const BEGUN: u8 = 1;
const DONE: u8 = 2;

/// Memoised recursion over a space: each state's value follows by a rule from those of others.
///
/// A value that depends on itself is an [`Error::Cycle`]. No unfinished value can be read, and if the
/// rule ignores a failure, what it returns is not kept.
///
/// ```
/// use state_encoding::{Below, Error, Memo};
///
/// // Take 1, 3 or 4 stones; whoever cannot move loses.
/// let mut wins = Memo::new(Below::new(100_000), |wins, stones| {
///     for take in [1, 3, 4] {
///         if take <= stones && !wins.get(stones - take)? {
///             return Ok(true);
///         }
///     }
///     Ok(false)
/// })?;
/// assert!(wins.get(99_999)? && !wins.get(99_997)?);
///
/// let mut ring = Memo::<_, u32, _>::new(Below::new(3), |ring, at| ring.get((at + 1) % 3))?;
/// assert!(matches!(ring.get(0), Err(Error::Cycle { .. })));
/// # Ok::<(), Error>(())
/// ```
///
/// The recursion can be of any depth. When it gets deep, the calls under way are interrupted, and
/// made again once the deeper values are known; so the rule may run more than once for a state.
pub struct Memo<S, T, Rule> {
    progress: Progress<S, T>,
    rule: Rule,
}

struct Progress<S, T> {
    space: S,
    values: Vec<T>,
    marks: Vec<u8>,
    /// The states that are begun, each waiting for the next.
    path: Vec<usize>,
    /// The length of `path` at which calls are interrupted.
    too_deep: usize,
    stop: Option<Stop>,
}

#[derive(Clone, Copy)]
enum Stop {
    TooDeep,
    Failed(Error),
}

/// How the rule of a [`Memo`] gets the values of other states.
pub struct Recall<'a, S: StateSpace, T> {
    progress: &'a mut Progress<S, T>,
    rule: &'a AnyRule<'a, S, T>,
}

type AnyRule<'a, S, T> =
    dyn Fn(&mut Recall<'_, S, T>, <S as StateSpace>::State) -> Result<T, Interrupted> + 'a;

/// Why [`Recall::get`] has no value yet. Pass it on with `?`, as you can an [`Error`].
#[expect(missing_debug_implementations, reason = "so that `unwrap` does not compile")]
pub struct Interrupted(Stop);

impl From<Error> for Interrupted {
    fn from(error: Error) -> Self {
        Self(Stop::Failed(error))
    }
}

impl<S: StateSpace<State: Clone>, T: Clone + Default, Rule> Memo<S, T, Rule>
where
    Rule: Fn(&mut Recall<'_, S, T>, S::State) -> Result<T, Interrupted>,
{
    /// A memo in which nothing is known yet. It takes a value and a byte for each state.
    ///
    /// # Errors
    /// If the memory cannot be had.
    pub fn new(space: S, rule: Rule) -> Result<Self, Error> {
        let len = space.len();
        let (values, marks) = (repeated(T::default(), len, len)?, repeated(UNSEEN, len, len)?);
        let progress = Progress { space, values, marks, path: Vec::new(), too_deep: 0, stop: None };
        Ok(Self { progress, rule })
    }

    /// The value of `state`, worked out now if it is not yet known.
    ///
    /// # Errors
    /// If it depends on a cycle, on a state outside the space, or on an error of the rule's own. The
    /// memo can still be used for other states.
    pub fn get(&mut self, state: S::State) -> Result<T, Error> {
        let wanted = self.progress.space.index_of(state).ok_or(Error::OutsideSpace)?;
        self.forget_unfinished();
        let mut recall = Recall { progress: &mut self.progress, rule: &self.rule };
        while recall.progress.marks[wanted] != DONE {
            let index = recall.progress.path.pop().unwrap_or(wanted);
            (recall.progress.too_deep, recall.progress.stop) =
                (recall.progress.path.len() + DEEPEST, None);
            let state = recall.progress.space.state_at(index).ok_or(Error::OutsideSpace)?;
            if let Err(Interrupted(Stop::Failed(error))) = recall.work_out(index, state) {
                return Err(error);
            }
        }
        Ok(self.progress.values[wanted].clone())
    }
}

impl<S: StateSpace, T, Rule> Memo<S, T, Rule> {
    /// The states whose values are known, and those values, by ascending index.
    pub fn known(&self) -> impl Iterator<Item = (S::State, &T)> {
        let Progress { space, values, marks, .. } = &self.progress;
        let done = values.iter().zip(marks).enumerate().filter(|&(_, (_, &mark))| mark == DONE);
        done.filter_map(|(index, (value, _))| Some((space.state_at(index)?, value)))
    }

    /// Makes `value` the known value of `state`, as when loading what [`known`](Self::known) gave.
    /// Values that were worked out from an earlier one stay as they are.
    ///
    /// # Errors
    /// If `state` is outside the space.
    pub fn remember(&mut self, state: S::State, value: T) -> Result<(), Error> {
        let index = self.progress.space.index_of(state).ok_or(Error::OutsideSpace)?;
        self.forget_unfinished();
        (self.progress.values[index], self.progress.marks[index]) = (value, DONE);
        Ok(())
    }

    /// A failure leaves states begun.
    fn forget_unfinished(&mut self) {
        for index in self.progress.path.drain(..) {
            self.progress.marks[index] = UNSEEN;
        }
    }
}

impl<S: StateSpace<State: Clone>, T: Clone> Recall<'_, S, T> {
    /// The value of `state`.
    ///
    /// # Errors
    /// If the rule must give up for now, or for good.
    #[inline]
    pub fn get(&mut self, state: S::State) -> Result<T, Interrupted> {
        let Some(index) = self.progress.space.index_of(state.clone()) else {
            return Err(self.halt(Stop::Failed(Error::OutsideSpace)));
        };
        match self.progress.marks[index] {
            DONE => {}
            BEGUN => return Err(self.halt(Stop::Failed(Error::Cycle { index }))),
            _ => self.work_out(index, state)?,
        }
        Ok(self.progress.values[index].clone())
    }

    fn work_out(&mut self, index: usize, state: S::State) -> Result<(), Interrupted> {
        if let Some(stop) = self.progress.stop {
            return Err(Interrupted(stop));
        }
        self.progress.marks[index] = BEGUN;
        self.progress.path.push(index);
        if self.progress.path.len() > self.progress.too_deep {
            return Err(self.halt(Stop::TooDeep));
        }
        match ((self.rule)(self, state), self.progress.stop) {
            (Ok(value), None) => {
                (self.progress.values[index], self.progress.marks[index]) = (value, DONE);
                self.progress.path.pop();
                Ok(())
            }
            (_, Some(stop)) | (Err(Interrupted(stop)), None) => Err(self.halt(stop)),
        }
    }

    /// The first reason to stop stands, whatever the rule does with it.
    #[cold]
    fn halt(&mut self, stop: Stop) -> Interrupted {
        Interrupted(*self.progress.stop.get_or_insert(stop))
    }
}

/// The states whose values are known.
impl<S: StateSpace<State: fmt::Debug>, T: fmt::Debug, Rule> fmt::Debug for Memo<S, T, Rule> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_map().entries(self.known()).finish()
    }
}

impl<S: StateSpace, T> fmt::Debug for Recall<'_, S, T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Recall").finish_non_exhaustive()
    }
}
