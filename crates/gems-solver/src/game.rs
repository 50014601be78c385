use state_encoding::Mask32;

use crate::error::GameError;
use crate::numbers::{self, BagId, Colour};

/// A game within the supported limits.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Game {
    colours: u8,
    melt: u16,
    gems: Box<[Colour]>,
    /// Where each bag's gems end.
    ends: Box<[u16]>,
}

impl Game {
    /// The most colours.
    pub const MAX_COLOURS: usize = numbers::MAX_COLOURS;
    /// The most bags.
    pub const MAX_BAGS: usize = numbers::MAX_BAGS;
    /// The most gems in a bag.
    pub const MAX_BAG_SIZE: usize = numbers::MAX_BAG_SIZE;
    /// The most gems that a stone can take.
    pub const MAX_MELT: usize = numbers::MAX_MELT;

    /// A game in which `melt` gems of a colour make a stone. Each bag lists its gems' colours,
    /// from 1 to `colours`.
    ///
    /// # Errors
    /// If a number is past its limit, or `melt` is zero and there are bags.
    pub fn new(colours: usize, melt: usize, bags: &[impl AsRef<[u8]>]) -> Result<Self, GameError> {
        if colours > Self::MAX_COLOURS {
            return Err(GameError::TooManyColours { colours });
        }
        if bags.len() > Self::MAX_BAGS {
            return Err(GameError::TooManyBags { bags: bags.len() });
        }
        if melt > Self::MAX_MELT || (melt == 0 && !bags.is_empty()) {
            return Err(GameError::MeltOutOfRange { melt });
        }
        let (mut ends, mut end) = (Vec::with_capacity(bags.len()), 0);
        for (index, bag) in bags.iter().map(AsRef::as_ref).enumerate() {
            if bag.len() > Self::MAX_BAG_SIZE {
                return Err(GameError::BagTooLarge { bag: BagId::at(index) });
            }
            if let Some(&stray) = bag.iter().find(|&&gem| gem == 0 || usize::from(gem) > colours) {
                return Err(GameError::UnknownColour { bag: BagId::at(index), colour: stray });
            }
            end += bag.len() as u16;
            ends.push(end);
        }
        let mut gems = Vec::with_capacity(end.into());
        for bag in bags {
            gems.extend(bag.as_ref().iter().map(|&gem| Colour::at(gem - 1)));
        }
        Ok(Self { colours: colours as u8, melt: melt as u16, gems: gems.into(), ends: ends.into() })
    }

    /// How many colours there are.
    pub fn colours(&self) -> usize {
        self.colours.into()
    }

    /// How many gems of one colour make a stone.
    pub fn melt(&self) -> usize {
        self.melt.into()
    }

    /// Each bag's gems, in the order given.
    pub fn bags(&self) -> impl ExactSizeIterator<Item = &[Colour]> + Clone {
        (0..self.ends.len()).map(|index| self.gems_at(index))
    }

    /// The gems of one bag, if the game has it.
    pub fn bag(&self, bag: BagId) -> Option<&[Colour]> {
        (bag.index() < self.ends.len()).then(|| self.gems_at(bag.index()))
    }

    pub(crate) fn gems_at(&self, index: usize) -> &[Colour] {
        let start = index.checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.gems[start.into()..self.ends[index].into()]
    }

    pub(crate) fn all_bags(&self) -> Mask32 {
        Mask32::below(self.ends.len()).expect("a game's bags fit a mask")
    }
}
