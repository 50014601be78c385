use crate::{Error, StateSpace};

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
    parts: Parts,
    len: usize,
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
}

/// The index of a tuple, from each part's `(len, index)`.
#[inline]
fn combine<const N: usize>(places: [(usize, usize); N]) -> usize {
    places.into_iter().fold(0, |whole, (len, index)| whole * len + index)
}

macro_rules! product {
    ($($space:ident $part:tt),*) => {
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
            fn expect_index(&self, state: Self::State) -> usize {
                let places = [$((self.parts.$part.len(), self.parts.$part.expect_index(state.$part))),*];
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
        }
    };
}

product!(A 0, B 1);
product!(A 0, B 1, C 2);
product!(A 0, B 1, C 2, D 3);
product!(A 0, B 1, C 2, D 3, E 4);
product!(A 0, B 1, C 2, D 3, E 4, F 5);
