//! Walks over the gaps between tokens, leniently or to the letter.
//!
//! Offsets come from lengths, never from `nom::Offset`, which is wrong at the end of a `&str`.

use nom::bytes::complete::{take_till, take_while};
use nom::{IResult, Parser};

use crate::error::{Cause, Quote};
use crate::field::Field;
use crate::source::is_line_break;
use crate::warning::{Oddity, Warnings};
use crate::{ParseError, Source, Span, Warning};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Any spelling that is not ambiguous, within the supported limits.
    Lenient,
    /// The statement's layout, within its limits.
    Strict,
}

/// What the exact layout has before a token.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gap {
    Nothing,
    Space,
    LineBreak,
    /// A line break, and any number of empty lines.
    LineBreaks,
}

pub(crate) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || symbol == ','
}

/// The start of `text` while `keep` holds.
pub(crate) fn prefix(text: &str, keep: impl Fn(char) -> bool) -> &str {
    let parsed: IResult<_, _, ()> = take_while(keep).parse(text);
    parsed.map_or("", |(_, prefix)| prefix)
}

pub(crate) fn word(text: &str) -> &str {
    prefix(text, |symbol| !is_separator(symbol))
}

pub(crate) fn line(text: &str) -> &str {
    let parsed: IResult<_, _, ()> = take_till(is_line_break).parse(text);
    parsed.map_or("", |(_, line)| line)
}

pub(crate) struct Scanner<'a> {
    pub(crate) text: &'a str,
    pub(crate) at: usize,
    pub(crate) mode: Mode,
    /// Whose limits are in force.
    pub(crate) scope: &'static str,
    /// The last token read.
    pub(crate) last: Span,
    /// Whether a line break came before it.
    pub(crate) new_line: bool,
    /// Whether the input has shown that a comma with no space after it separates numbers.
    pub(crate) bare_commas: bool,
    pub(crate) warnings: Warnings,
}

impl<'a> Scanner<'a> {
    /// A scanner at the first token, which the grammar calls `first`.
    pub(crate) fn new(
        source: &'a Source<'_>,
        mode: Mode,
        first: Field,
    ) -> Result<Self, ParseError> {
        let start = Span::new(0, 0);
        let mut scanner = Self {
            text: source.text(),
            at: 0,
            mode,
            scope: "supported",
            last: start,
            new_line: true,
            bare_commas: false,
            warnings: Warnings::default(),
        };
        if mode == Mode::Lenient {
            // DOS editors end a file with Ctrl-Z.
            scanner.text = scanner.text.trim_end().strip_suffix('\u{1A}').unwrap_or(scanner.text);
        } else if source.has_byte_order_mark() {
            return Err(ParseError::new(
                start,
                Cause::Layout { expected: "a digit", found: "a byte-order mark".into() },
            ));
        }
        if scanner.at_end() {
            return Err(ParseError::new(start, Cause::Empty(first)));
        }
        if mode == Mode::Lenient {
            scanner.skip_headings();
        }
        Ok(scanner)
    }

    fn skip_headings(&mut self) {
        loop {
            let start = self.next_token().start;
            let heading = line(&self.text[start..]);
            let before_digits = prefix(heading, |symbol| !symbol.is_numeric());
            let mut words = before_digits.split(|symbol: char| !symbol.is_alphabetic());
            if !words.any(|word| word.chars().nth(1).is_some()) {
                return;
            }
            self.take(Span::new(start, heading.len()));
            self.warnings.repeat(Warning { span: self.last, oddity: Oddity::Heading });
        }
    }

    /// Before the first token: the heading just skipped, if it may have held the first numbers.
    pub(crate) fn heading_with_numbers(&self) -> Option<Warning> {
        let heading = &self.text[self.last.range()];
        let mut numbers =
            heading.split(|symbol: char| !symbol.is_ascii_digit()).filter(|run| !run.is_empty());
        numbers.nth(2).map(|_| Warning { span: self.last, oddity: Oddity::Heading })
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(crate) fn quote(&self, span: Span) -> Quote {
        Quote::of(&self.text[span.range()])
    }

    pub(crate) fn take(&mut self, token: Span) {
        (self.last, self.at) = (token, token.end);
    }

    /// The next token, whatever the gap. It is empty at the end of the input.
    pub(crate) fn next_token(&self) -> Span {
        let start = self.at + prefix(self.rest(), is_separator).len();
        Span::new(start, word(&self.text[start..]).len())
    }

    pub(crate) fn at_end(&self) -> bool {
        self.rest().chars().all(is_separator)
    }

    #[inline]
    pub(crate) fn at_line_end(&self) -> bool {
        self.text.as_bytes().get(self.at) == Some(&b'\n')
            || self
                .rest()
                .chars()
                .find(|&symbol| is_line_break(symbol) || !is_separator(symbol))
                .is_none_or(is_line_break)
    }

    /// Moves to the start of the next token, which must exist.
    pub(crate) fn cross(&mut self, gap: Gap, next: Field) -> Result<(), ParseError> {
        let found = prefix(self.rest(), is_separator);
        if found.len() == self.rest().len() {
            return Err(ParseError::new(self.last, Cause::CutShort(next)));
        }
        if self.mode == Mode::Strict {
            self.expect_gap(gap, "the next value")?;
        } else {
            self.at += found.len();
        }
        self.new_line = found.contains(is_line_break) || self.last.end == 0;
        Ok(())
    }

    /// In the exact layout, the input ends with one line break.
    pub(crate) fn expect_end(&mut self) -> Result<(), ParseError> {
        let end = "the end of the input";
        self.expect_gap(Gap::LineBreak, end)?;
        if self.rest().is_empty() { Ok(()) } else { Err(self.layout_error(end)) }
    }

    fn expect_gap(&mut self, gap: Gap, then: &'static str) -> Result<(), ParseError> {
        let (wanted, name) = match gap {
            Gap::Nothing => ("", ""),
            Gap::Space => (" ", "one space"),
            Gap::LineBreak | Gap::LineBreaks => ("\n", "a line break (LF)"),
        };
        if !self.rest().starts_with(wanted) {
            return Err(self.layout_error(name));
        }
        self.at += wanted.len();
        if gap == Gap::LineBreaks {
            self.at += prefix(self.rest(), |symbol| symbol == '\n').len();
        }
        if self.rest().starts_with(is_separator) { Err(self.layout_error(then)) } else { Ok(()) }
    }

    fn layout_error(&self, expected: &'static str) -> ParseError {
        let next = self.rest().chars().next();
        let found = match next {
            None => "the end of the input".into(),
            Some('\n') => "a line break".into(),
            Some('\r') => "a carriage return (CR)".into(),
            Some(' ') => "a space".into(),
            Some('\t') => "a tab".into(),
            Some(symbol) => Quote::of(&symbol.to_string()).to_string(),
        };
        ParseError::new(
            Span::new(self.at, next.map_or(0, char::len_utf8)),
            Cause::Layout { expected, found },
        )
    }
}
