//! The players, and what they play for.

use std::fmt;

/// One of the two players.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves first.
    Alice,
    /// Moves second.
    Bob,
}

impl Player {
    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Alice => Self::Bob,
            Self::Bob => Self::Alice,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Alice => "Alice",
            Self::Bob => "Bob",
        })
    }
}

/// Alice's stones minus Bob's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lead(pub(crate) i32);

impl Lead {
    /// The number, which is negative when Bob is ahead.
    pub const fn get(self) -> i32 {
        self.0
    }

    /// The lead as `player` sees it: the higher the better.
    pub(crate) const fn seen_by(self, player: Player) -> i32 {
        match player {
            Player::Alice => self.0,
            Player::Bob => -self.0,
        }
    }
}

impl fmt::Display for Lead {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
