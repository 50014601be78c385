use alloc::vec;

use crate::error::Error;
use crate::space::labels::Labels;
use crate::space::part::Part;
use crate::space::state_space::StateSpace;
use crate::space::states::Direction;

/// Tuples of one state from each of two to six spaces. The last part varies fastest, as in a
/// nested array: `(a, b, c)` has the index `(a * len_b + b) * len_c + c`.
///
/// ```
/// use state_encoding::{Below, Knowledge, KnowledgeSpace, Product, StateSpace};
///
/// let (cells, health) = (Below::new(900), Below::new(6));
/// let space = Product::new((cells, KnowledgeSpace::<u32>::new(5)?, health))?;
/// assert_eq!(space.len(), 900 * 243 * 6);
/// assert_eq!(space.index_of((0, Knowledge::ignorant(5)?, 5)), Some(242 * 6 + 5));
/// assert_eq!(space.index_of((0, Knowledge::ignorant(5)?, 6)), None);
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Product<Parts> {
    pub(super) parts: Parts,
    pub(super) len: usize,
}

/// A tuple of spaces. Users cannot name it.
#[allow(unreachable_pub)]
pub trait Factors {
    fn checked_len(&self) -> Option<usize>;
}

impl<Parts: Factors> Product<Parts> {
    /// The product of a tuple of spaces. Once it exists, no index in it can overflow.
    ///
    /// # Errors
    /// If the number of states does not fit `usize`.
    #[inline]
    pub fn new(parts: Parts) -> Result<Self, Error> {
        Ok(Self { len: parts.checked_len().ok_or(Error::TooManyStates)?, parts })
    }

    /// The tuple of spaces.
    #[inline]
    pub const fn parts(&self) -> &Parts {
        &self.parts
    }
}

/// The index of a tuple, from each part's `(len, index)`.
#[inline]
fn combine<const N: usize>(places: [(usize, usize); N]) -> usize {
    places.into_iter().fold(0, |whole, (len, index)| whole * len + index)
}

// A product's cursor is an odometer. From the last part to the first, it holds the part's index and
// then the part's own cursor. All of it must be inlined, so that it can live in registers.

/// Sets the wheel at the front of `cursor` from the lowest digit of `index`, and passes both.
#[inline(always)]
fn set_wheel(part: &impl StateSpace, index: &mut usize, cursor: &mut &mut [u128]) {
    let wheel;
    (wheel, *cursor) = core::mem::take(cursor).split_at_mut(1 + part.cursor_len());
    let own = *index % part.len();
    *index /= part.len();
    wheel[0] = own as u128;
    part.cursor_seek(own, &mut wheel[1..]);
}

/// Turns the wheel at the front of `cursor`, passes it, and tells whether it came round.
#[inline(always)]
fn turn_wheel(part: &impl StateSpace, direction: Direction, cursor: &mut &mut [u128]) -> bool {
    let wheel;
    (wheel, *cursor) = core::mem::take(cursor).split_at_mut(1 + part.cursor_len());
    let (next, restart) = match direction {
        Direction::Up => (wheel[0] as usize + 1, 0),
        Direction::Down => ((wheel[0] as usize).wrapping_sub(1), part.len() - 1),
    };
    if next < part.len() {
        wheel[0] = next as u128;
        part.cursor_step(direction, &mut wheel[1..]);
        return false;
    }
    came_round();
    wheel[0] = restart as u128;
    part.cursor_seek(restart, &mut wheel[1..]);
    true
}

/// Marks the rare path, which keeps it a branch and out of the way.
#[cold]
#[inline]
fn came_round() {}

/// Reads the wheel at the back of `cursor`, and passes it.
#[inline(always)]
fn read_wheel<S: StateSpace>(part: &S, cursor: &mut &[u128]) -> Option<S::State> {
    let wheel;
    (*cursor, wheel) = cursor.split_at(cursor.len() - 1 - part.cursor_len());
    part.cursor_state(wheel[0] as usize, &wheel[1..])
}

macro_rules! product {
    ($($space:ident $part:tt),*; $($backwards:tt)*) => {
        impl<$($space: StateSpace),*> Factors for ($($space,)*) {
            #[inline]
            fn checked_len(&self) -> Option<usize> {
                let lens = [$(self.$part.len()),*];
                if lens.contains(&0) { Some(0) } else { lens.into_iter().try_fold(1, usize::checked_mul) }
            }
        }

        impl<$($space: StateSpace),*> StateSpace for Product<($($space,)*)> {
            type State = ($($space::State,)*);

            #[inline]
            fn len(&self) -> usize {
                self.len
            }

            #[inline]
            fn index_of(&self, state: Self::State) -> Option<usize> {
                // Only once every part is in range is the product known not to be empty.
                let places = [$((self.parts.$part.len(), self.parts.$part.index_of(state.$part)?)),*];
                Some(combine(places))
            }

            // A branch for each part is faster in an inner loop than merging their options.
            #[inline]
            fn expect_part_index(&self, state: Self::State, whole: Part) -> usize {
                let places = [$((self.parts.$part.len(), self.parts.$part.expect_part_index(state.$part, whole.field($part)))),*];
                combine(places)
            }

            #[inline]
            fn state_at(&self, mut index: usize) -> Option<Self::State> {
                if index >= self.len {
                    return None;
                }
                let mut digits = [$(self.parts.$part.len()),*];
                for digit in digits.iter_mut().rev() {
                    (index, *digit) = (index / *digit, index % *digit);
                }
                Some(($(self.parts.$part.state_at(digits[$part])?,)*))
            }

            fn state_labels(&self) -> Labels {
                Labels::tuple(vec![$((self.parts.$part.len(), self.parts.$part.state_labels())),*])
            }

            #[inline(always)]
            fn cursor_len(&self) -> usize {
                0 $(+ 1 + self.parts.$part.cursor_len())*
            }

            #[inline(always)]
            fn cursor_seek(&self, mut index: usize, mut cursor: &mut [u128]) {
                $(set_wheel(&self.parts.$backwards, &mut index, &mut cursor);)*
            }

            #[inline(always)]
            fn cursor_step(&self, direction: Direction, mut cursor: &mut [u128]) {
                let _ = $(turn_wheel(&self.parts.$backwards, direction, &mut cursor))&&*;
            }

            #[inline(always)]
            fn cursor_state(&self, _: usize, mut cursor: &[u128]) -> Option<Self::State> {
                Some(($(read_wheel(&self.parts.$part, &mut cursor)?,)*))
            }
        }
    };
}

product!(A 0, B 1; 1 0);
product!(A 0, B 1, C 2; 2 1 0);
product!(A 0, B 1, C 2, D 3; 3 2 1 0);
product!(A 0, B 1, C 2, D 3, E 4; 4 3 2 1 0);
product!(A 0, B 1, C 2, D 3, E 4, F 5; 5 4 3 2 1 0);
