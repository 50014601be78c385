//! The one comparison of outputs. Tokens must match as text; the space between them is free.

use std::fmt;

use gems_solver::Lead;
use input_parser::Source;
use maze_solver::Probability;

use crate::failure::printable;

/// The right output for an input. It is displayed as an online judge expects it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expected {
    tokens: Vec<String>,
    /// The lower neighbour of an exact tie, which `%.3f` may print.
    tie: Option<String>,
}

/// How an output differs from the right one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Mismatch(String);

impl Expected {
    /// A line for each lead.
    pub fn gems(leads: &[Lead]) -> Self {
        Self { tokens: leads.iter().map(Lead::to_string).collect(), tie: None }
    }

    /// The chance to three decimals. On an exact tie, either neighbour passes.
    pub fn maze(chance: Probability) -> Self {
        let tie = chance.is_tie().then(|| three_decimals(chance.thousandths() - 1));
        Self { tokens: vec![chance.to_string()], tie }
    }

    /// A jury's answer to so many games, taken on trust.
    ///
    /// # Errors
    /// If it is not that many whole numbers.
    pub fn jury_gems(answer: &[u8], games: usize) -> Result<Self, Mismatch> {
        Self::jury(answer, games, "a whole number", |token| {
            token.parse::<i32>().is_ok_and(|lead| lead.to_string() == token)
        })
    }

    /// A jury's answer to a maze, taken on trust. It cannot tell a tie, as [`maze`](Self::maze) can.
    ///
    /// # Errors
    /// If it is not one chance with three decimals.
    pub fn jury_maze(answer: &[u8]) -> Result<Self, Mismatch> {
        Self::jury(answer, 1, "a chance with three decimals", |token| {
            (0..=1000).any(|chance| three_decimals(chance) == token)
        })
    }

    /// The number of answers.
    pub fn count(&self) -> usize {
        self.tokens.len()
    }

    /// Checks a program's output.
    ///
    /// # Errors
    /// At the first token that is wrong, missing or extra.
    pub fn compare(&self, output: &[u8]) -> Result<(), Mismatch> {
        let source = decode(output)?;
        let mut found = source.text().split_ascii_whitespace();
        for (number, expected) in (1..).zip(&self.tokens) {
            let which =
                if self.tokens.len() > 1 { format!("case {number}: ") } else { String::new() };
            match found.next() {
                Some(token) if token == expected || Some(token) == self.tie.as_deref() => {}
                Some(token) => {
                    return Err(Mismatch(format!(
                        "{which}expected {expected}, found {}",
                        quoted(token)
                    )));
                }
                None => {
                    return Err(Mismatch(format!(
                        "{which}expected {expected}, but the output ends"
                    )));
                }
            }
        }
        found.next().map_or(Ok(()), |extra| {
            Err(Mismatch(format!("expected the end of the output, found {}", quoted(extra))))
        })
    }

    pub(crate) fn is_tie(&self) -> bool {
        self.tie.is_some()
    }

    fn jury(
        answer: &[u8],
        count: usize,
        form: &str,
        has_form: impl Fn(&str) -> bool,
    ) -> Result<Self, Mismatch> {
        let source = decode(answer)?;
        let tokens = source.text().split_ascii_whitespace();
        if let Some(stray) = tokens.clone().find(|token| !has_form(token)) {
            return Err(Mismatch(format!("expected {form}, found {}", quoted(stray))));
        }
        match tokens.clone().count() {
            found if found == count => {
                Ok(Self { tokens: tokens.map(String::from).collect(), tie: None })
            }
            found => Err(Mismatch(format!(
                "the number of answers is {found}, but the input needs {count}"
            ))),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tokens.iter().try_for_each(|token| writeln!(formatter, "{token}"))
    }
}

fn decode(bytes: &[u8]) -> Result<Source<'_>, Mismatch> {
    Source::decode(bytes).map_err(|_| Mismatch("the output is too large to read".into()))
}

fn three_decimals(thousandths: u16) -> String {
    format!("{}.{:03}", thousandths / 1000, thousandths % 1000)
}

fn quoted(token: &str) -> String {
    printable(token, 32)
}
