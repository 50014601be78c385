//! All that a package needs to know of a problem.

use std::ops::RangeInclusive;

use crate::cost::{Contest, Cost};
use crate::error::Error;

/// What a problem's `describe` makes of the limits in force and the tests.
pub(crate) struct Description {
    pub(crate) name: &'static str,
    pub(crate) source: &'static str,
    /// In English, and in Chinese.
    pub(crate) statements: [Statement; 2],
    /// The model solution, in C++14.
    pub(crate) solution: &'static str,
    /// C++ that defines `validate`. It follows `validator_reader.cpp` and a constant for each bound.
    pub(crate) input_validator: String,
    /// The same for an answer file, without the constants.
    pub(crate) answer_validator: &'static str,
    pub(crate) bounds: Vec<Bound>,
    /// Which sizes to lower when a version is too hard.
    pub(crate) costly_sizes: &'static str,
    pub(crate) contest: Contest,
    /// The cost of the worst input within the bounds.
    pub(crate) largest: Cost,
    /// The conditions of the subtasks before the last, each inside the next.
    pub(crate) subtasks: Vec<String>,
    /// For each test, its cost and how many of `subtasks` it is too large for.
    pub(crate) tests: Vec<(Cost, usize)>,
}

pub(crate) struct Statement {
    pub(crate) language: Language,
    pub(crate) title: &'static str,
    /// Markdown with `{limits}` in it, and only the marks that the Kattis format turns into LaTeX.
    /// It has no title or samples, and its last section is the credit.
    pub(crate) text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Chinese,
}

impl Language {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

/// The range of one number of the input.
pub(crate) struct Bound {
    pub(crate) name: &'static str,
    /// As the statement writes it.
    pub(crate) symbol: &'static str,
    pub(crate) range: RangeInclusive<u64>,
}

impl Bound {
    /// Refuses a range that is empty, or not within the `supported` one.
    pub(crate) fn new<T: Copy + TryInto<u64>>(
        name: &'static str,
        symbol: &'static str,
        range: &RangeInclusive<T>,
        supported: &RangeInclusive<T>,
    ) -> Result<Self, Error> {
        let [start, end, least, most] =
            [range.start(), range.end(), supported.start(), supported.end()]
                .map(|&number| number.try_into().unwrap_or(u64::MAX));
        if start > end || start < least || end > most {
            return Err(Error::BadLimit { name, least, most });
        }
        Ok(Self { name, symbol, range: start..=end })
    }
}
