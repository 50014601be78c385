use crate::error::Error;
use crate::multiset::Multiset;
use crate::space::combinations::Combinations;
use crate::space::labels::Labels;
use crate::space::part::Part;
use crate::space::state_space::{StateSpace, labels_of};
use crate::space::states::Direction;
use crate::word::Word;

/// The [`Multiset`]s of one size over the kinds `0..kinds`: the throws of some dice, in no order.
///
/// With members m₁ ≤ m₂ ≤ …, the index is Σ C(mᵢ + i − 1, i). That is ascending order of the
/// largest member, then of the next, and does not depend on `kinds`.
///
/// ```
/// use state_encoding::{Multisets, StateSpace};
///
/// let throws = Multisets::<u32>::new(6, 5)?;
/// assert_eq!(throws.len(), 252);
/// assert_eq!(throws.states().filter(|throw| throw.count(5) == 4).count(), 5);
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Multisets<W: Word = u64> {
    kinds: usize,
    size: usize,
    spread: Combinations<W>,
}

impl<W: Word> Multisets<W> {
    /// The space of C(`kinds` + `size` − 1, `size`) multisets.
    ///
    /// # Errors
    /// If `kinds + size - 1` is past the word's bits, or the number of states does not fit `usize`.
    pub fn new(kinds: usize, size: usize) -> Result<Self, Error> {
        let spread = Combinations::new(kinds.saturating_add(size).saturating_sub(1), size)?;
        Ok(Self { kinds, size, spread })
    }
}

impl<W: Word> StateSpace for Multisets<W> {
    type State = Multiset<W>;

    #[inline]
    fn len(&self) -> usize {
        self.spread.len()
    }

    #[inline]
    fn index_of(&self, multiset: Multiset<W>) -> Option<usize> {
        self.spread.index_of(multiset.spread)
    }

    #[inline]
    fn state_at(&self, index: usize) -> Option<Multiset<W>> {
        self.spread.state_at(index).map(|spread| Multiset { spread })
    }

    #[inline]
    fn expect_part_index(&self, multiset: Multiset<W>, part: Part) -> usize {
        let Some(index) = self.index_of(multiset) else {
            let Self { kinds, size, .. } = *self;
            part.outside(multiset, "a multiset of", format_args!("{size} members from 0..{kinds}"))
        };
        index
    }

    fn state_labels(&self) -> Labels {
        labels_of(*self)
    }

    #[inline(always)]
    fn cursor_len(&self) -> usize {
        self.spread.cursor_len()
    }

    #[inline(always)]
    fn cursor_seek(&self, index: usize, cursor: &mut [u128]) {
        self.spread.cursor_seek(index, cursor);
    }

    #[inline(always)]
    fn cursor_step(&self, direction: Direction, cursor: &mut [u128]) {
        self.spread.cursor_step(direction, cursor);
    }

    #[inline]
    fn cursor_state(&self, index: usize, cursor: &[u128]) -> Option<Multiset<W>> {
        self.spread.cursor_state(index, cursor).map(|spread| Multiset { spread })
    }
}
