//! How values are spelt and spaced: loosely, as people type them, or exactly, as a statement says.
//!
//! A grammar says what comes next and which gap the statement has before it. The layout decides
//! how much that matters.

mod digits;
pub(crate) mod exact;
mod loose;

use std::fmt::Display;

use nom::Err::Failure;
use nom::{Finish, Mode, OutputMode, PResult, Parser};

use self::loose::Commas;
use crate::limit::Limit;
use crate::refusal::{Read, Refusal};
use crate::source::is_line_break;
use crate::token::{Number, Spanned, skip_gap, up_to};

pub(crate) enum Layout {
    /// Any spelling that is not ambiguous.
    Loose(Commas),
    /// The statement's, to the letter.
    Exact,
}

/// What the statement has before a value.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Gap {
    Nothing,
    Space,
    LineBreak,
    /// A line break, and any number of empty lines.
    LineBreaks,
}

impl Layout {
    pub(crate) fn loose() -> Self {
        Self::Loose(Commas::default())
    }

    pub(crate) fn is_exact(&self) -> bool {
        matches!(self, Self::Exact)
    }

    /// The gap before `next`, which must exist.
    pub(crate) fn gap<'a>(&self, gap: Gap, next: impl Display) -> impl Fn(&'a str) -> Read<'a, ()> {
        move |input| match (skip_gap(input), self) {
            ("", _) => Err(Refusal::cut_short(input, &next).into()),
            (rest, Self::Loose(_)) => Ok((rest, ())),
            (_, Self::Exact) => match gap {
                Gap::Nothing => exact::no_gap(input),
                Gap::Space => exact::space(input),
                Gap::LineBreak => exact::line_break(input),
                Gap::LineBreaks => exact::line_breaks(input),
            },
        }
    }

    /// A gap, then the number that messages call `field`, then whatever `check` makes of it.
    pub(crate) fn number<'a, T>(
        &self,
        gap: Gap,
        field: impl Display + Copy,
        check: impl FnMut(Number<'a>) -> Result<T, Refusal<'a>>,
    ) -> impl Parser<&'a str, Output = T, Error = Refusal<'a>> {
        CheckedNumber { layout: self, gap, field, check }
    }

    /// A gap, then a number within `limit`.
    pub(crate) fn within<'a>(
        &self,
        gap: Gap,
        field: impl Display + Copy,
        limit: &Limit,
    ) -> impl Parser<&'a str, Output = Number<'a>, Error = Refusal<'a>> {
        self.number(gap, field, move |number| limit.check(number, field))
    }

    #[inline(never)]
    fn any_number<'a>(
        &self,
        gap: Gap,
        field: impl Display,
        before: &'a str,
    ) -> Read<'a, Number<'a>> {
        let (input, ()) = self.gap(gap, &field)(before)?;
        let (rest, Spanned { value, text }) = digits::whole_number(&field, input)?;
        match self {
            Self::Loose(commas) => commas.check(input, rest)?,
            Self::Exact => exact::no_leading_zero(text)?,
        }
        Ok((
            rest,
            Number { value, text, starts_line: up_to(before, input).contains(is_line_break) },
        ))
    }
}

/// The parser that reads nearly all of an input. As a closure under `map_res` it is not inlined,
/// and reading takes half as long again.
struct CheckedNumber<'l, Field, Check> {
    layout: &'l Layout,
    gap: Gap,
    field: Field,
    check: Check,
}

impl<'a, T, Field, Check> Parser<&'a str> for CheckedNumber<'_, Field, Check>
where
    Field: Display + Copy,
    Check: FnMut(Number<'a>) -> Result<T, Refusal<'a>>,
{
    type Output = T;
    type Error = Refusal<'a>;

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, input: &'a str) -> PResult<M, &'a str, T, Refusal<'a>> {
        let (rest, number) = match loose::plain_number(input) {
            Some(read) if !self.layout.is_exact() => read,
            _ => self.layout.any_number(self.gap, self.field, input).finish().map_err(Failure)?,
        };
        let checked = (self.check)(number).map_err(Failure)?;
        Ok((rest, M::Output::bind(|| checked)))
    }
}
