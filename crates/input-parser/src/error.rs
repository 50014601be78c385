use std::fmt;

use crate::escape::escape_for_terminal;
use crate::field::Field;
use crate::{Span, Warning};

/// Why an input was refused, and where. Its message names the cause and what was expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.cause)]
pub struct ParseError(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    span: Span,
    cause: Cause,
    earlier: Option<Warning>,
    hint: Option<&'static str>,
}

impl ParseError {
    #[cold]
    pub(crate) fn new(span: Span, cause: Cause) -> Self {
        Self(Box::new(Details { span, cause, earlier: None, hint: None }))
    }

    pub(crate) fn with_earlier(mut self, earlier: Option<Warning>) -> Self {
        self.0.earlier = earlier;
        self
    }

    pub(crate) fn with_hint(mut self, hint: Option<&'static str>) -> Self {
        self.0.hint = hint.or(self.0.hint);
        self
    }

    /// The text at fault.
    pub fn span(&self) -> Span {
        self.0.span
    }

    /// An earlier place that may be the real mistake.
    pub fn earlier(&self) -> Option<&Warning> {
        self.0.earlier.as_ref()
    }

    /// Advice beyond the message, such as that the input looks like the other problem's.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the input is empty; expected {0}")]
    Empty(Field),
    #[error("the input looks binary: it has the control character U+{:04X}; expected text in UTF-8, or in UTF-16 with a byte-order mark", u32::from(*.0))]
    Binary(char),
    #[error("the input is cut short after this; expected {0}")]
    CutShort(Field),
    #[error("expected {0}, found {1}")]
    Unexpected(Field, Quote),
    #[error("expected {0}, found bytes that are not UTF-8")]
    NotUtf8(Field),
    #[error("expected {0}, found the full-width character `{1}` (U+{code:04X}); type `{2}` instead", code = u32::from(*.1))]
    FullWidth(Field, char, char),
    #[error("{0} must be a whole number in plain digits, not {1}")]
    Decimal(Field, Quote),
    #[error("{0} cannot be negative; expected plain digits, found {1}")]
    Negative(Field, Quote),
    #[error(
        "{0} looks like a number with a thousands separator; leave the comma out, or put a space after it if these are separate numbers"
    )]
    Thousands(Quote),
    #[error("{field} is {found}, outside the {scope} range of {least} to {most}")]
    OutOfRange { field: Field, found: Quote, scope: &'static str, least: u64, most: u64 },
    #[error("bag {bag} has colour {found}, but G = {colours}, so {}", colour_range(*.colours))]
    UnknownColour { bag: usize, found: Quote, colours: usize },
    #[error("{1} at most {0} cases; expected the final `0 0 0`")]
    TooManyCases(usize, &'static str),
    #[error("row {row} has {found} {}, but n = {columns}", if *.found == 1 { "cell" } else { "cells" })]
    RowLength { row: usize, found: usize, columns: usize },
    #[error(
        "row {row} has {found}, which is not a cell; expected `.`, `#`, `$`, `@` or a trap's letter"
    )]
    NotACell { row: usize, found: Quote },
    #[error("trap `{letter}` is past K = {kinds}, so {}", trap_range(*.kinds))]
    UnknownKind { letter: char, kinds: usize },
    #[error("the map has no start; expected exactly one `$`")]
    NoStart,
    #[error("this is a second start; expected exactly one `$`")]
    SecondStart,
    #[error("all the weights are zero; expected at least one positive")]
    AllWeightsZero,
    #[error("expected the end of the input after the 2^K = {weights} weights, found {found}")]
    AfterWeights { weights: usize, found: Quote },
    #[error("expected {expected} for the exact layout, found {found}")]
    Layout { expected: &'static str, found: String },
    #[error(transparent)]
    Game(gems_solver::GameError),
    #[error(transparent)]
    Maze(maze_solver::MazeError),
}

fn colour_range(colours: usize) -> String {
    if colours == 0 { "there are no colours".into() } else { format!("colours are 1 to {colours}") }
}

fn trap_range(kinds: usize) -> String {
    match ('A'..='Z').take(kinds).last() {
        None => "there can be no traps".into(),
        Some('A') => "the only trap is `A`".into(),
        Some(last) => format!("traps are `A` to `{last}`"),
    }
}

/// Some of the user's text, made short and safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Quote(String);

impl Quote {
    pub(crate) fn of(text: &str) -> Self {
        const LONGEST: usize = 24;
        match text.char_indices().nth(LONGEST) {
            Some((cut, _)) => Self(format!("{}…", escape_for_terminal(&text[..cut]))),
            None => Self(escape_for_terminal(text).into_owned()),
        }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "`{}`", self.0)
    }
}

/// Why `symbol` is wrong anywhere, if it comes from the wrong keyboard mode or encoding.
pub(crate) fn foreign(field: Field, symbol: char) -> Option<Cause> {
    let plain = match symbol {
        char::REPLACEMENT_CHARACTER => return Some(Cause::NotUtf8(field)),
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(symbol) - 0xFEE0)?,
        '。' => '.',
        '、' => ',',
        '￥' => '$',
        _ => return None,
    };
    Some(Cause::FullWidth(field, symbol, plain))
}
