//! The one comparison of outputs. Tokens must match as text; the space between them is free.

use std::fmt::{self, Write};

use input_parser::Source;

use crate::text::excerpt;

/// The right output for an input. It is displayed as an online judge expects it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expected {
    /// A token on each line.
    lines: String,
    count: usize,
    /// The lower neighbour of an exact tie, which `%.3f` may print.
    tie: Option<String>,
}

/// How an output differs from the right one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Mismatch {
    message: String,
    pub(crate) kind: Token,
    /// How many answers were right before it.
    pub(crate) after: usize,
    /// The answer that should have come next, if any.
    pub(crate) wanted: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token {
    Wrong,
    Missing,
    Extra,
}

impl Mismatch {
    fn new(kind: Token, after: usize, message: String) -> Self {
        Self { message, kind, after, wanted: None }
    }
}

impl Expected {
    /// `tie` passes in place of any token.
    pub(crate) fn new(tokens: impl IntoIterator<Item: fmt::Display>, tie: Option<String>) -> Self {
        let (mut lines, mut count) = (String::new(), 0);
        for token in tokens {
            let _ = writeln!(lines, "{token}");
            count += 1;
        }
        Self { lines, count, tie }
    }

    /// The number of answers.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Checks a program's output.
    ///
    /// # Errors
    /// At the first token that is wrong, missing or extra.
    pub fn compare(&self, output: &[u8]) -> Result<(), Mismatch> {
        let source = decode(output)?;
        let mut found = source.text().split_ascii_whitespace();
        for (right, expected) in self.lines.lines().enumerate() {
            let (kind, instead) = match found.next() {
                Some(token) if token == expected || Some(token) == self.tie.as_deref() => continue,
                Some(token) => (Token::Wrong, format!("found {}", quoted(token))),
                None => (Token::Missing, "but the output ends".into()),
            };
            let which =
                if self.count() > 1 { format!("case {}: ", right + 1) } else { String::new() };
            let mismatch =
                Mismatch::new(kind, right, format!("{which}expected {expected}, {instead}"));
            return Err(Mismatch { wanted: Some(expected.into()), ..mismatch });
        }
        found.next().map_or(Ok(()), |extra| {
            let message = format!("expected the end of the output, found {}", quoted(extra));
            Err(Mismatch::new(Token::Extra, self.count(), message))
        })
    }

    pub(crate) fn is_tie(&self) -> bool {
        self.tie.is_some()
    }

    /// Reads a jury's `answer`, which must be `count` tokens that have the `form`.
    pub(crate) fn jury(
        answer: &[u8],
        count: usize,
        form: &str,
        has_form: impl Fn(&str) -> bool,
    ) -> Result<Self, Mismatch> {
        let source = decode(answer)?;
        let tokens = source.text().split_ascii_whitespace();
        if let Some(stray) = tokens.clone().find(|token| !has_form(token)) {
            return Err(Mismatch::new(
                Token::Wrong,
                0,
                format!("expected {form}, found {}", quoted(stray)),
            ));
        }
        match tokens.clone().count() {
            found if found == count => Ok(Self::new(tokens, None)),
            found => Err(Mismatch::new(
                Token::Wrong,
                0,
                format!("the number of answers is {found}, but the input needs {count}"),
            )),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.lines)
    }
}

/// What a checker holds outputs against: the jury's answer if there is one, or else the solver's.
///
/// [`Jury::gems`] and [`Jury::maze`] say when the solver is asked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jury {
    pub(crate) expected: Expected,
    pub(crate) correction: Option<Expected>,
}

/// Why there is nothing to hold outputs against.
#[derive(Debug, thiserror::Error)]
pub enum JuryError<E> {
    /// The jury's answer does not have the form of one.
    #[error(transparent)]
    Answer(Mismatch),
    /// The solver failed.
    #[error(transparent)]
    Solver(E),
}

impl Jury {
    /// The output that passes.
    pub fn expected(&self) -> &Expected {
        &self.expected
    }

    /// The right output, if the jury's answer was found to be wrong. The jury's is used all the same.
    pub fn correction(&self) -> Option<&Expected> {
        self.correction.as_ref()
    }
}

fn decode(bytes: &[u8]) -> Result<Source<'_>, Mismatch> {
    Source::decode(bytes)
        .map_err(|_| Mismatch::new(Token::Extra, 0, "the output is too large to read".into()))
}

fn quoted(token: &str) -> String {
    excerpt(token, 32)
}
