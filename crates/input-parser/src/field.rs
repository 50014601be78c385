use std::fmt;

/// What the grammar expects next. Bags and rows count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Colours,
    Bags,
    Melt,
    BagSize { bag: usize },
    Gem { bag: usize },
    Rows,
    Columns,
    Kinds,
    Health,
    Row { row: usize, of: usize },
    Weight { number: usize, of: usize },
    Terminator,
}

impl fmt::Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Colours => write!(formatter, "the number of colours G"),
            Self::Bags => write!(formatter, "the number of bags B"),
            Self::Melt => write!(formatter, "the gems to a stone S"),
            Self::BagSize { bag } => write!(formatter, "the number of gems in bag {bag}"),
            Self::Gem { bag } => write!(formatter, "a colour in bag {bag}"),
            Self::Rows => write!(formatter, "the number of rows m"),
            Self::Columns => write!(formatter, "the number of columns n"),
            Self::Kinds => write!(formatter, "the number of trap kinds K"),
            Self::Health => write!(formatter, "the health H"),
            Self::Row { row, of } => write!(formatter, "row {row} of {of}"),
            Self::Weight { number, of } => write!(formatter, "weight {number} of {of}"),
            Self::Terminator => write!(formatter, "another case or the final `0 0 0`"),
        }
    }
}
