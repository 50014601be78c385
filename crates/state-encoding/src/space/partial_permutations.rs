use crate::error::Error;
use crate::space::messages::{Labels, Part};
use crate::space::permutations::dictionary_rank;
use crate::space::state_space::{StateSpace, labels_of};
use crate::value::partial_permutation::{NO_ITEM, PartialPermutation};

/// Every [`PartialPermutation`] of `size` of the items `0..items`. Its index is its place in
/// dictionary order, so with all the items it is that of [`Permutations`](crate::Permutations).
///
/// ```
/// use state_encoding::{PartialPermutation, PartialPermutations, StateSpace};
///
/// // 01, 02, 03, 10, 12, …
/// let pairs = PartialPermutations::new(4, 2)?;
/// assert_eq!(pairs.len(), 12);
/// assert_eq!(pairs.index_of(PartialPermutation::try_from_items([1, 2])?), Some(4));
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PartialPermutations {
    items: u8,
    size: u8,
    len: usize,
}

impl PartialPermutations {
    /// The space of `items`! / (`items` − `size`)! orders; empty if `size` is past `items`.
    ///
    /// # Errors
    /// If `items` is past 255, `size` is past [`PartialPermutation::CAPACITY`], or the number of
    /// orders does not fit `usize`.
    #[inline]
    pub fn new(items: usize, size: usize) -> Result<Self, Error> {
        for (len, capacity) in [(items, NO_ITEM.into()), (size, PartialPermutation::CAPACITY)] {
            if len > capacity {
                return Err(Error::TooWide { len, capacity });
            }
        }
        let mut choices = (0..size).map(|taken| items.saturating_sub(taken));
        let len = choices.try_fold(1, usize::checked_mul).ok_or(Error::TooManyStates)?;
        Ok(Self { items: items as u8, size: size as u8, len })
    }
}

impl StateSpace for PartialPermutations {
    type State = PartialPermutation;

    #[inline]
    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn index_of(&self, order: PartialPermutation) -> Option<usize> {
        // Without a branch, this is a few vector instructions.
        let is_inside = (0..).zip(order.items).fold(true, |so_far, (position, item): (u8, u8)| {
            so_far & if position < self.size { item < self.items } else { item == NO_ITEM }
        });
        let chosen = order.items.get(..self.size.into()).filter(|_| is_inside)?;
        Some(dictionary_rank(chosen, self.items.into()))
    }

    #[inline]
    fn state_at(&self, mut index: usize) -> Option<PartialPermutation> {
        if index >= self.len {
            return None;
        }
        // From the back, each item is first its place among those that the earlier ones leave. Putting
        // an item before it then moves it up by one, unless it is the smaller.
        let mut order = PartialPermutation::EMPTY;
        for position in (0..self.size).rev() {
            let choices = usize::from(self.items - position);
            let item = (index % choices) as u8;
            index /= choices;
            for later in &mut order.items {
                *later = later.saturating_add((*later >= item).into());
            }
            order.items = (u128::from_le_bytes(order.items) << 8 | u128::from(item)).to_le_bytes();
        }
        Some(order)
    }

    #[inline(always)]
    fn expect_part_index(&self, order: PartialPermutation, part: Part) -> usize {
        let Some(index) = self.index_of(order) else {
            let Self { items, size, .. } = *self;
            part.outside(order, "an order of", format_args!("{size} items from 0..{items}"))
        };
        index
    }

    fn state_labels(&self) -> Labels {
        labels_of(*self)
    }
}
