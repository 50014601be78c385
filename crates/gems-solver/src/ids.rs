//! The names of colours and bags. People count them from 1, and tables from 0.

use std::fmt;

use crate::limits::MAX_BAGS;

/// The colour of a gem.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// Its number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn at(index: u8) -> Self {
        Self(index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

/// Names a bag by its place in the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BagId(u8);

impl BagId {
    /// The bag with this number, if that is from 1 to [`Game::MAX_BAGS`](crate::Game::MAX_BAGS).
    pub fn new(number: usize) -> Option<Self> {
        (1..=MAX_BAGS).contains(&number).then(|| Self::at(number - 1))
    }

    /// Its number, from 1.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for BagId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}
