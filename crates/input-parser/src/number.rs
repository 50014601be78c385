//! Reads a number, or says exactly what is wrong with it.

use std::ops::RangeInclusive;

use nom::character::complete::{char, digit1, one_of, u64 as whole_number};
use nom::combinator::{all_consuming, peek, verify};
use nom::multi::fold_many1;
use nom::number::complete::recognize_float;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use crate::error::{Cause, foreign};
use crate::field::Field;
use crate::scanner::{Gap, Mode, Scanner, prefix, word};
use crate::{ParseError, Span};

/// A number between plain gaps, which nearly all are: whether it starts a line, and its value.
#[inline(always)]
fn plain(bytes: &[u8]) -> IResult<&[u8], (bool, u64), ()> {
    if let [gap @ (b' ' | b'\n'), digit @ b'0'..=b'9', b' ' | b'\n' | b'\r', ..] = bytes {
        return Ok((&bytes[2..], (*gap != b' ', (digit - b'0').into())));
    }
    let gap = || one_of(" \n\r");
    (gap().map(|gap| gap != ' '), terminated(whole_number, peek(gap()))).parse(bytes)
}

/// Whether digits and commas spell one number in groups, as `12,345,678` does.
fn is_grouped(run: &str) -> bool {
    let head =
        verify(digit1::<_, ()>, |digits: &str| digits.len() <= 3 && !digits.starts_with('0'));
    let group = preceded(char(','), verify(digit1, |digits: &str| digits.len() == 3));
    all_consuming((head, fold_many1(group, || (), |(), _| ()))).parse(run).is_ok()
}

impl Scanner<'_> {
    /// The next number. One too large for 64 bits reads as the largest, which no range holds.
    #[inline(always)]
    pub(crate) fn number(&mut self, gap: Gap, field: Field) -> Result<u64, ParseError> {
        let bytes = &self.text.as_bytes()[self.at..];
        match plain(bytes) {
            Ok((rest, (new_line, value))) if self.mode == Mode::Lenient => {
                self.take(Span { start: self.at + 1, end: self.text.len() - rest.len() });
                self.new_line = new_line;
                Ok(value)
            }
            _ => self.any_number(gap, field),
        }
    }

    #[inline(always)]
    pub(crate) fn count(
        &mut self,
        gap: Gap,
        field: Field,
        range: &RangeInclusive<usize>,
    ) -> Result<usize, ParseError> {
        let value = self.number(gap, field)?;
        self.check_range(value, field, &(*range.start() as u64..=*range.end() as u64))?;
        Ok(value as usize)
    }

    /// Checks the number just read.
    #[inline(always)]
    pub(crate) fn check_range(
        &self,
        value: u64,
        field: Field,
        range: &RangeInclusive<u64>,
    ) -> Result<(), ParseError> {
        if range.contains(&value) {
            return Ok(());
        }
        let scope = self.scope;
        let (found, least, most) = (self.quote(self.last), *range.start(), *range.end());
        Err(ParseError::new(self.last, Cause::OutOfRange { field, found, scope, least, most }))
    }

    #[inline(never)]
    fn any_number(&mut self, gap: Gap, field: Field) -> Result<u64, ParseError> {
        self.cross(gap, field)?;
        let digits = word(self.rest());
        let span = Span::new(self.at, digits.len());
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.not_a_number(span, field));
        }
        if self.mode == Mode::Strict && digits.len() > 1 && digits.starts_with('0') {
            let found = format!("{} with a leading zero", self.quote(span));
            return Err(ParseError::new(span, Cause::Layout { expected: "a plain number", found }));
        }
        if self.mode == Mode::Lenient {
            self.check_commas(span)?;
        }
        self.take(span);
        Ok(digits.parse().unwrap_or(u64::MAX))
    }

    /// `1,000` could be one number or two. It counts as two only in an input that has already
    /// joined numbers by bare commas in a way that no grouping would, and never before a `0`.
    fn check_commas(&mut self, number: Span) -> Result<(), ParseError> {
        let Some(after) = self.text[number.end..].strip_prefix(',') else { return Ok(()) };
        let next = prefix(after, |symbol| symbol.is_ascii_digit());
        if next.is_empty() {
            return Ok(());
        }
        let run = || {
            prefix(self.rest(), |symbol| symbol.is_ascii_digit() || symbol == ',')
                .trim_end_matches(',')
        };
        if next.len() == 3 && next.starts_with('0') || !self.bare_commas && is_grouped(run()) {
            let span = Span::new(number.start, run().len());
            return Err(ParseError::new(span, Cause::Thousands(self.quote(span))));
        }
        self.bare_commas = true;
        Ok(())
    }

    fn not_a_number(&self, span: Span, field: Field) -> ParseError {
        let (text, found) = (&self.text[span.range()], self.quote(span));
        for (at, symbol) in text.char_indices() {
            if let Some(cause) = foreign(field, symbol) {
                return ParseError::new(Span::new(span.start + at, symbol.len_utf8()), cause);
            }
        }
        let cause = if (one_of::<_, _, ()>("-−"), digit1).parse(text).is_ok() {
            Cause::Negative(field, found)
        } else if all_consuming(recognize_float::<_, ()>).parse(text).is_ok() {
            Cause::Decimal(field, found)
        } else {
            Cause::Unexpected(field, found)
        };
        ParseError::new(span, cause)
    }
}
