//! Scores as a table, as JSON and as CSV.

use std::borrow::Cow;
use std::io::{self, Write};

use play_report::escape_for_terminal;
use serde::Serialize;
use tabwriter::TabWriter;

use crate::reports::score::Score;
use crate::running::verdict::name_of;

/// A score as JSON and CSV have it. These names are kept in later releases.
#[derive(Serialize)]
pub(crate) struct Record<'a> {
    solution: Cow<'a, str>,
    verdict: &'static str,
    passed: usize,
    tests: usize,
    seconds: f64,
    mebibytes: u64,
    mistake: Option<&'static str>,
}

impl Score {
    pub(crate) fn record(&self) -> Record<'_> {
        Record {
            solution: Cow::Borrowed(&self.solution),
            verdict: name_of(self.verdict.as_ref()),
            passed: self.passed,
            tests: self.tests,
            seconds: self.usage.seconds(),
            mebibytes: self.usage.mebibytes().unwrap_or(0),
            mistake: self.mistake.map(|mistake| mistake.name()),
        }
    }

    /// Writes a table with a row for each score.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_table(out: impl Write, scores: &[&Self]) -> io::Result<()> {
        let mut table = TabWriter::new(out);
        writeln!(table, "solution\tverdict\tpassed\ttime\tmemory\tmistake")?;
        for score in scores {
            let Record { solution, verdict, passed, tests, mistake, .. } = score.record();
            let (time, memory) = (score.usage.time(), score.usage.memory());
            let (name, mistake) = (escape_for_terminal(&solution), mistake.unwrap_or("-"));
            writeln!(table, "{name}\t{verdict}\t{passed}/{tests}\t{time}\t{memory:7}\t{mistake}")?;
        }
        table.flush()
    }

    /// Writes one JSON object a line.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(mut out: impl Write, scores: &[&Self]) -> io::Result<()> {
        scores.iter().try_for_each(|score| write_line(&mut out, &score.record()))
    }

    /// Writes CSV, with the JSON's keys as its header.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_csv(mut out: impl Write, scores: &[&Self]) -> io::Result<()> {
        let mut rows = csv::Writer::from_writer(Vec::new());
        for score in scores {
            rows.serialize(Record {
                solution: csv_text(&score.solution).into(),
                ..score.record()
            })?;
        }
        out.write_all(&rows.into_inner().map_err(|error| error.into_error())?)
    }
}

/// Someone's text, with `'` before it if a spreadsheet would take it for a formula.
pub(crate) fn csv_text(text: &str) -> String {
    let text = escape_for_terminal(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{text}")
}

pub(crate) fn write_line(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)
}
