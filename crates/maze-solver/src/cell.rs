use std::fmt;

use crate::limits::MAX_KINDS;

/// What stands at one point on the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Floor,
    /// `#`
    Wall,
    /// `$`
    Start,
    /// `@`
    Exit,
    /// `A` to `P`
    Trap(Kind),
}

impl Cell {
    /// The cell that the statement writes as `symbol`.
    #[inline]
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Floor),
            '#' => Some(Self::Wall),
            '$' => Some(Self::Start),
            '@' => Some(Self::Exit),
            _ => match Kind::new((symbol as usize).wrapping_sub('A' as usize)) {
                Some(kind) => Some(Self::Trap(kind)),
                None => None,
            },
        }
    }

    /// How the statement writes the cell.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Start => '$',
            Self::Exit => '@',
            Self::Trap(kind) => kind.letter(),
        }
    }
}

/// A kind of trap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    /// The kind with this index, if that is below [`MAX_KINDS`](crate::Maze::MAX_KINDS). `A` is 0.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_KINDS { Some(Self(index as u8)) } else { None }
    }

    /// Its index, which is its bit in a world's number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its capital letter.
    pub const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}
