use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use crate::Mismatch;

/// What a program did wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It ended well, with the wrong output.
    WrongAnswer(Mismatch),
    /// It was still running after this long.
    TimeLimit(Duration),
    /// It ended with a failing status, or by a signal.
    Crash(ExitStatus),
    /// It printed far more than any answer needs.
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongAnswer(mismatch) => write!(formatter, "wrong answer: {mismatch}"),
            Self::TimeLimit(limit) => {
                write!(formatter, "time limit: still running after {} s", limit.as_secs_f64())
            }
            Self::Crash(status) => write!(formatter, "crash: {status}"),
            Self::OutputLimit => write!(
                formatter,
                "output limit: more than {} MiB",
                crate::program::MOST_OUTPUT >> 20
            ),
        }
    }
}

/// An input that a program fails on. It is displayed as a report that is safe for a terminal.
#[derive(Debug, Clone)]
pub struct Failure {
    pub(crate) verdict: Verdict,
    pub(crate) number: usize,
    pub(crate) shape: &'static str,
    pub(crate) original_size: String,
    pub(crate) size: String,
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) output: Vec<u8>,
    pub(crate) errors: Vec<u8>,
    pub(crate) explanation: String,
}

impl Failure {
    /// What the program does wrong on [`input`](Self::input).
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The input, shrunk, and valid for the contest.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// How many inputs were run, up to and with the one that failed.
    pub fn inputs_run(&self) -> usize {
        self.number
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_LINES: usize = 24;
        writeln!(formatter, "{}", self.verdict)?;
        write!(formatter, "on input {} ({}), of {}", self.number, self.shape, self.original_size)?;
        if self.size != self.original_size {
            write!(formatter, ", shrunk to {}", self.size)?;
        }
        write!(
            formatter,
            "\n\nInput:\n{}\nRight answer:\n{}\nYour output:\n",
            self.input, self.expected
        )?;
        let output = String::from_utf8_lossy(&self.output);
        write_lines(formatter, output.lines().take(MOST_LINES))?;
        if output.lines().nth(MOST_LINES).is_some() {
            writeln!(formatter, "…")?;
        } else if output.is_empty() {
            writeln!(formatter, "(nothing)")?;
        }
        let errors = String::from_utf8_lossy(&self.errors);
        if matches!(self.verdict, Verdict::Crash(_)) && !errors.is_empty() {
            writeln!(formatter, "\nThe end of your standard error:")?;
            write_lines(
                formatter,
                errors.lines().skip(errors.lines().count().saturating_sub(MOST_LINES)),
            )?;
        }
        if self.explanation.is_empty() {
            Ok(())
        } else {
            write!(formatter, "\nOptimal play:\n{}", self.explanation)
        }
    }
}

fn write_lines<'a>(
    formatter: &mut fmt::Formatter<'_>,
    mut lines: impl Iterator<Item = &'a str>,
) -> fmt::Result {
    lines.try_for_each(|line| writeln!(formatter, "{}", printable(line, 200)))
}

/// A program's text with whatever a terminal would act on escaped. A long one loses its middle.
pub(crate) fn printable(text: &str, longest: usize) -> String {
    let escaped = |symbol: char| {
        if symbol.is_ascii_graphic() {
            symbol.to_string()
        } else {
            symbol.escape_debug().to_string()
        }
    };
    let len = text.chars().count();
    if len <= longest {
        return text.chars().map(escaped).collect();
    }
    text.chars()
        .take(longest / 2)
        .chain(['…'])
        .chain(text.chars().skip(len - longest / 2))
        .map(escaped)
        .collect()
}
