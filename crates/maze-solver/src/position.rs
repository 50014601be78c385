//! The words for where the player is. Each of the first three is coarser than the one before.
//!
//! | Word | What it is | Depends on |
//! | --- | --- | --- |
//! | [`Point`] | One cell, by row and column. A [`CellIndex`] is the same as one number | Nothing |
//! | [`Node`] | Cells that always have one value: connected floor, or a trap and its twins | The map |
//! | [`Place`] | In the sweep, a *region* of safe nodes that touch, or one unsafe trap | The harmless kinds |
//! | [`Door`] | A trap of an unknown kind, which the player can step onto next | All that is known |
//!
//! ```text
//! cells    $ . A . B @
//! nodes    1 1 3 2 4 0     the exit is always node 0
//! places   1 1 1 1 2 0     once A is known to be harmless; B is then the only door
//! ```

use std::fmt;

/// Where a cell comes in reading order.
pub(crate) type CellIndex = u32;

/// Cells that have one value, whatever the player knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Node(pub(crate) u32);

impl Node {
    /// All the floor that holds an exit.
    pub(crate) const EXIT: Self = Self(0);

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Nodes that have one value, given which kinds are harmless.
pub(crate) type Place = u32;

/// A trap of an unknown kind, and the health with which the player comes up to it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Door {
    pub(crate) node: Node,
    pub(crate) health: u16,
}

/// Where a cell is, counted from 0 at the top left. Points sort in reading order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    row: usize,
    column: usize,
}

impl Point {
    /// The point at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Its row, from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// Its column, from 0.
    pub const fn column(self) -> usize {
        self.column
    }

    /// The next point in `direction`. Past the top or the left it is off every map.
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::new(self.row.wrapping_sub(1), self.column),
            Direction::Left => Self::new(self.row, self.column.wrapping_sub(1)),
            Direction::Right => Self::new(self.row, self.column.wrapping_add(1)),
            Direction::Down => Self::new(self.row.wrapping_add(1), self.column),
        }
    }
}

/// Counted from 1, as people do: `row 1, column 2`.
impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "row {}, column {}",
            self.row.wrapping_add(1),
            self.column.wrapping_add(1)
        )
    }
}

/// A single move. Directions sort in the reading order of the cells that they lead to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// To the row below.
    Down,
}

impl Direction {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    /// `U`, `L`, `R` or `D`.
    pub const fn letter(self) -> char {
        ['U', 'L', 'R', 'D'][self as usize]
    }
}
