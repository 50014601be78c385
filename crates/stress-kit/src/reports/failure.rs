use std::fmt;

use solution_runner::Run;

use crate::diagnosis::mistake::Mistake;
use crate::running::verdict::Verdict;
use crate::text::excerpt;

const MOST_LINES: usize = 24;

/// An input that a program fails on. It is displayed as a report that is safe for a terminal.
#[derive(Debug, Clone)]
pub struct Failure {
    pub(crate) verdict: Verdict,
    pub(crate) run: Run,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) causes: Vec<String>,
    pub(crate) is_deterministic: bool,
    pub(crate) number: usize,
    pub(crate) original_size: String,
    pub(crate) size: String,
    pub(crate) input: String,
    pub(crate) expected: String,
    /// Empty where the play would teach nothing.
    pub(crate) explanation: String,
}

impl Failure {
    /// What the program does wrong on [`input`](Self::input).
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The input, shrunk, and valid under the limits of the run.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// How many inputs were run, up to and with the one that failed.
    pub fn inputs_run(&self) -> usize {
        self.number
    }

    /// The mistake behind it, if the evidence is clear.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// Whether the program did the same when it was given the input again.
    pub fn is_deterministic(&self) -> bool {
        self.is_deterministic
    }

    fn write_output(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\nRight answer:\n{}\nYour output:\n", self.expected)?;
        if self.run.output().is_empty() {
            writeln!(formatter, "(nothing)")?;
        }
        write_start(formatter, &String::from_utf8_lossy(self.run.output()), MOST_LINES)?;
        let errors = String::from_utf8_lossy(self.run.errors());
        if let Some(report) = self.run.sanitizer_report() {
            writeln!(formatter, "\nA sanitizer reported:")?;
            write_start(formatter, report, MOST_LINES)?;
        } else if matches!(self.verdict, Verdict::Crash(_)) && !errors.is_empty() {
            writeln!(formatter, "\nThe end of your standard error:")?;
            write_lines(
                formatter,
                errors.lines().skip(errors.lines().count().saturating_sub(MOST_LINES)),
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\non input {}, of {}", self.verdict, self.number, self.original_size)?;
        if self.size != self.original_size {
            write!(formatter, ", shrunk to {}", self.size)?;
        }
        if !self.is_deterministic {
            formatter.write_str(
                "\n\nYour solution is not deterministic: given this input again, it did something else.\n\
                 Look for memory that is read before it is set, an index out of range, or a clock.",
            )?;
        }
        if let Some(mistake) = self.mistake {
            write!(formatter, "\n\n{mistake}")?;
        }
        self.causes.iter().try_for_each(|cause| write!(formatter, "\n\n{cause}"))?;
        formatter.write_str("\n\nInput:\n")?;
        // What is too slow or too large is the input's size, and its first lines show that.
        if self.verdict.is_about_size() {
            return write_start(formatter, &self.input, 12);
        }
        formatter.write_str(&self.input)?;
        self.write_output(formatter)?;
        match self.explanation.as_str() {
            "" => Ok(()),
            play => write!(formatter, "\nOptimal play:\n{play}"),
        }
    }
}

fn write_start(formatter: &mut fmt::Formatter<'_>, text: &str, most_lines: usize) -> fmt::Result {
    write_lines(
        formatter,
        text.lines().take(most_lines).chain(text.lines().nth(most_lines).map(|_| "…")),
    )
}

fn write_lines<'a>(
    formatter: &mut fmt::Formatter<'_>,
    mut lines: impl Iterator<Item = &'a str>,
) -> fmt::Result {
    lines.try_for_each(|line| writeln!(formatter, "{}", excerpt(line, 200)))
}
