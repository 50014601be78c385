//! The pieces that every grammar is made of: gaps, words and lines.
//!
//! A piece is a slice of the input, so it knows its own place. That is why these use `take_while`:
//! at the end of a `&str`, nom's `multispace0`, `space0` and `digit0` return a misplaced remainder.

use nom::bytes::complete::take_while;
use nom::{IResult, Offset, Parser};

use crate::source::is_line_break;

/// A value, and the text that spelt it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spanned<'a, T> {
    pub(crate) value: T,
    pub(crate) text: &'a str,
}

/// A whole number as it was written.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Number<'a> {
    pub(crate) value: u64,
    pub(crate) text: &'a str,
    /// Whether the gap before it has a line break.
    pub(crate) starts_line: bool,
}

impl Number<'_> {
    /// The value of a number that its limit has shown to be small.
    pub(crate) fn count(self) -> usize {
        self.value as usize
    }
}

pub(crate) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

/// The rest of `input`, and its start for as long as `keep` holds. It cannot fail.
#[inline]
pub(crate) fn run_of(input: &str, keep: impl Fn(char) -> bool) -> (&str, &str) {
    let parsed: IResult<_, _, ()> = take_while(keep).parse(input);
    parsed.unwrap_or((input, &input[..0]))
}

pub(crate) fn word(input: &str) -> (&str, &str) {
    run_of(input, |symbol| !is_separator(symbol))
}

pub(crate) fn line(input: &str) -> (&str, &str) {
    run_of(input, |symbol| !is_line_break(symbol))
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

#[inline]
pub(crate) fn skip_gap(input: &str) -> &str {
    input.trim_start_matches(is_separator)
}

/// The word after the gap. It is empty at the end of the input.
pub(crate) fn next_word(input: &str) -> &str {
    word(skip_gap(input)).1
}

pub(crate) fn last_word(text: &str) -> &str {
    text.trim_end_matches(is_separator).rsplit(is_separator).next().unwrap_or(text)
}

/// The text from the start of `input` to the start of `rest`, which is a later part of it.
#[inline]
pub(crate) fn up_to<'a>(input: &'a str, rest: &str) -> &'a str {
    &input[..input.offset(rest)]
}

pub(crate) fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// Whether no word is left on the line.
#[inline]
pub(crate) fn at_line_end(input: &str) -> bool {
    input.starts_with('\n')
        || input
            .chars()
            .find(|&symbol| is_line_break(symbol) || !is_separator(symbol))
            .is_none_or(is_line_break)
}
