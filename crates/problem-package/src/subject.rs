//! All that a package needs to know of a problem.

use std::ops::RangeInclusive;

use input_parser::{ParseError, Parsed, Source};

use crate::cost::{Contest, Cost};
use crate::error::Error;
use crate::test::Test;

/// A problem under the limits in force.
pub(crate) trait Subject {
    fn texts(&self) -> &'static Texts;
    fn bounds(&self) -> Vec<Bound>;
    fn contest(&self) -> Contest;
    /// The cost of the worst input within the bounds, which have been checked.
    fn largest(&self) -> Cost;
    fn study(&self, tests: &[Test]) -> Result<Study, Error>;
}

pub(crate) struct Texts {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) source: &'static str,
    /// Markdown with `{limits}` in it, and only the marks that `formats::tex` knows.
    pub(crate) statement: &'static str,
    pub(crate) accepted: &'static str,
    /// Lacks its constants and its `Reader`.
    pub(crate) validator: &'static str,
    /// Which sizes to lower when a version is too hard.
    pub(crate) costly_sizes: &'static str,
}

/// The range of one number of the input.
pub(crate) struct Bound {
    pub(crate) name: &'static str,
    /// As the statement writes it.
    pub(crate) symbol: &'static str,
    pub(crate) range: RangeInclusive<u64>,
    pub(crate) supported: RangeInclusive<u64>,
}

impl Bound {
    pub(crate) fn of_count(
        name: &'static str,
        symbol: &'static str,
        range: &RangeInclusive<usize>,
        supported: &RangeInclusive<usize>,
    ) -> Self {
        let widen = |range: &RangeInclusive<usize>| *range.start() as u64..=*range.end() as u64;
        Self { name, symbol, range: widen(range), supported: widen(supported) }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let (least, most) = (*self.supported.start(), *self.supported.end());
        if self.range.is_empty() || *self.range.start() < least || *self.range.end() > most {
            return Err(Error::BadLimit { name: self.name, least, most });
        }
        Ok(())
    }
}

/// What a problem makes of its tests.
pub(crate) struct Study {
    /// For each test, its cost and how many of `subtasks` it is too large for.
    pub(crate) tests: Vec<(Cost, usize)>,
    /// The conditions of the subtasks before the last, each inside the next.
    pub(crate) subtasks: Vec<String>,
    /// Limits that are no plain range, for the statement.
    pub(crate) more_limits: &'static [&'static str],
    /// And for the validator.
    pub(crate) more_constants: String,
}

/// Validates the test at `index`.
pub(crate) fn read<T>(
    (index, test): (usize, &Test),
    validate: impl Fn(&Source<'_>) -> Result<Parsed<T>, ParseError>,
) -> Result<T, Error> {
    let invalid = |cause| Error::InvalidTest { number: index + 1, name: test.name.clone(), cause };
    let source =
        Source::decode(test.input.as_bytes()).map_err(|error| invalid(error.to_string()))?;
    let parsed = validate(&source).map(Parsed::into_value);
    parsed.map_err(|error| invalid(format!("{}: {error}", source.locate(error.span()))))
}
