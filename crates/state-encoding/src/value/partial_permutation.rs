use core::fmt;

use crate::error::{Error, or_panic};

/// Fills the positions past the last.
pub(crate) const NO_ITEM: u8 = u8::MAX;

/// Some distinct items below 255, in order, at up to [`CAPACITY`](Self::CAPACITY) positions: the cells
/// on which a puzzle's chosen tiles stand.
///
/// Those of one length compare as in a dictionary.
///
/// ```
/// use state_encoding::PartialPermutation;
///
/// // The gap is on cell 5, and two tiles are on cells 6 and 0.
/// let cells = PartialPermutation::try_from_items([5, 6, 0])?;
/// assert!(cells.swapped_in(0, 4).iter().eq([4, 6, 0]));
/// assert!(cells.swapped_in(0, 6).iter().eq([6, 5, 0]));
/// assert_eq!((cells.get(1), cells.position_of(0)), (Some(6), Some(2)));
/// # Ok::<(), state_encoding::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartialPermutation {
    pub(crate) items: [u8; Self::CAPACITY],
}

impl PartialPermutation {
    /// The most positions.
    pub const CAPACITY: usize = 16;
    /// No items.
    pub const EMPTY: Self = Self { items: [NO_ITEM; Self::CAPACITY] };

    /// The given items, position 0 first.
    ///
    /// # Errors
    /// If there are too many, or one is repeated or is not below 255.
    #[inline]
    pub fn try_from_items(items: impl IntoIterator<Item = usize>) -> Result<Self, Error> {
        let mut order = Self::EMPTY;
        for (position, item) in items.into_iter().enumerate() {
            if order.position_of(item).is_some() {
                return Err(Error::RepeatedItem { item });
            }
            let too_wide = Error::TooWide { len: position + 1, capacity: Self::CAPACITY };
            *order.items.get_mut(position).ok_or(too_wide)? = Self::checked(item)?;
        }
        Ok(order)
    }

    /// The number of items.
    #[inline]
    pub const fn len(&self) -> usize {
        // The ones at the top are whole bytes of `NO_ITEM`, and fewer than eight of an item.
        Self::CAPACITY - u128::from_le_bytes(self.items).leading_ones() as usize / 8
    }

    /// Whether there are no items.
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.items[0] == NO_ITEM
    }

    /// The item at `position`, if that is below `len`.
    #[inline]
    pub fn get(&self, position: usize) -> Option<usize> {
        self.items.get(position).filter(|&&item| item != NO_ITEM).map(|&item| item.into())
    }

    /// Where `item` stands, if anywhere.
    #[inline]
    pub fn position_of(&self, item: usize) -> Option<usize> {
        self.as_bytes().iter().position(|&other| usize::from(other) == item)
    }

    /// The items, position 0 first.
    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        (0..self.len()).map(move |position| self.items[position].into())
    }

    /// The items, position 0 first.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.items[..self.len()]
    }

    /// This order with `item` at `position`. If it stood elsewhere, the item that it replaces goes
    /// there; if not, that one leaves.
    ///
    /// # Errors
    /// If `position` is not below `len`, or `item` is not below 255.
    #[inline]
    pub fn try_swapped_in(mut self, position: usize, item: usize) -> Result<Self, Error> {
        let Some(old) = self.get(position) else {
            return Err(Error::PositionOutOfRange { position, len: self.len() });
        };
        let (old, new) = (old as u8, Self::checked(item)?);
        // Without a branch, this is a few vector instructions.
        for item in &mut self.items {
            *item ^= if (*item == old) | (*item == new) { old ^ new } else { 0 };
        }
        Ok(self)
    }

    /// This order with `item` at `position`, and the item that it replaces wherever `item` stood.
    ///
    /// # Panics
    /// In every build, where [`try_swapped_in`](Self::try_swapped_in) gives an error.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn swapped_in(self, position: usize, item: usize) -> Self {
        or_panic(self.try_swapped_in(position, item))
    }

    #[inline]
    fn checked(item: usize) -> Result<u8, Error> {
        let len = NO_ITEM.into();
        if item < len {
            Ok(item as u8)
        } else {
            Err(Error::PositionOutOfRange { position: item, len })
        }
    }
}

impl fmt::Debug for PartialPermutation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_bytes().fmt(formatter)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for PartialPermutation {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.as_bytes())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for PartialPermutation {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let items = alloc::vec::Vec::<u8>::deserialize(deserializer)?;
        Self::try_from_items(items.into_iter().map(usize::from)).map_err(serde::de::Error::custom)
    }
}
