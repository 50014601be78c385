use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use nom::Offset;

/// The text of an input.
#[derive(Debug, Clone)]
pub struct Source<'a> {
    text: Cow<'a, str>,
    has_byte_order_mark: bool,
}

/// An input is past [`Source::MAX_BYTES`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, thiserror::Error)]
#[error("the input is larger than the limit of {} MiB", Source::MAX_BYTES >> 20)]
#[non_exhaustive]
pub struct TooLarge;

impl<'a> Source<'a> {
    /// The largest input: 256 MiB.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Decodes UTF-8, or UTF-16 with a byte-order mark. Other bytes become U+FFFD.
    ///
    /// # Errors
    /// If there are more than [`MAX_BYTES`](Self::MAX_BYTES).
    pub fn decode(bytes: &'a [u8]) -> Result<Self, TooLarge> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Ok(Self { text, has_byte_order_mark: encoding_rs::Encoding::for_bom(bytes).is_some() })
    }

    /// The decoded text, which spans index.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line and column at which `span` starts. LF, CRLF and CR each end a line.
    pub fn locate(&self, span: Span) -> Location {
        let before = self.text.get(..span.start).unwrap_or(&self.text);
        let line_start = before.rfind(is_line_break).map_or(0, |at| at + 1);
        let breaks = before.bytes().filter(|&byte| is_line_break(byte.into())).count();
        Location {
            line: 1 + breaks - before.matches("\r\n").count(),
            column: 1 + before[line_start..].chars().count(),
        }
    }

    pub(crate) fn has_byte_order_mark(&self) -> bool {
        self.has_byte_order_mark
    }
}

pub(crate) fn is_line_break(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r')
}

/// A stretch of a [`Source`]'s text. It may be empty, where something is missing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Span {
    start: usize,
    end: usize,
}

impl Span {
    /// Where `part`, which must be a slice of `whole`, lies in it.
    pub(crate) fn of(part: &str, whole: &str) -> Self {
        let start = whole.offset(part);
        Self { start, end: start + part.len() }
    }

    /// Its bytes in [`Source::text`].
    pub fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// A place in a text, counted from 1. It is displayed as `LINE:COLUMN`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Location {
    line: usize,
    column: usize,
}

impl Location {
    /// The line.
    pub fn line(self) -> usize {
        self.line
    }

    /// The column, in characters.
    pub fn column(self) -> usize {
        self.column
    }
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.line, self.column)
    }
}
