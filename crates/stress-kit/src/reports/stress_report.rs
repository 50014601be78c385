use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use crate::reports::failure::Failure;
use crate::reports::score::Score;
use crate::reports::score_sheet::{Record, write_line};
use crate::text::counted;

/// All that a stress run found. It is displayed as a report that is safe for a terminal.
#[derive(Debug, Clone)]
pub struct Report {
    pub(crate) score: Score,
    pub(crate) failures: Vec<Failure>,
}

#[derive(Serialize)]
struct WithInput<'a> {
    #[serde(flatten)]
    record: Record<'a>,
    input: Option<&'a str>,
    failures: Vec<Found<'a>>,
}

#[derive(Serialize)]
struct Found<'a> {
    verdict: &'static str,
    mistake: Option<&'static str>,
    deterministic: bool,
    input: &'a str,
}

impl Report {
    /// The first failure's verdict and mistake, and what the inputs took.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// Each different failure, in the order found. There is at most one unless the run kept going.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// Writes one JSON object: the score, the first failing `input`, and all the `failures`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, out: impl Write) -> io::Result<()> {
        let found = self.failures.iter().map(|failure| Found {
            verdict: failure.verdict().name(),
            mistake: failure.mistake().map(|mistake| mistake.name()),
            deterministic: failure.is_deterministic(),
            input: failure.input(),
        });
        let input = self.failures.first().map(Failure::input);
        write_line(
            out,
            &WithInput { record: self.score.record(), input, failures: found.collect() },
        )
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { passed, tests, usage, .. } = self.score;
        match (&self.score.verdict, &self.failures[..]) {
            (None, _) => {
                let (inputs, time, memory) =
                    (counted(passed, "input"), usage.time(), usage.memory());
                writeln!(formatter, "passed {inputs}\nslowest {time}, peak memory {memory}")
            }
            (Some(verdict), []) => writeln!(formatter, "{verdict}"),
            (_, [only]) if only.inputs_run() == tests => write!(formatter, "{only}"),
            (_, failures) => {
                for (number, failure) in (1..).zip(failures) {
                    writeln!(
                        formatter,
                        "=== Failure {number} of {} ===\n{failure}",
                        failures.len()
                    )?;
                }
                writeln!(formatter, "In all, it passed {passed} of {}.", counted(tests, "input"))
            }
        }
    }
}
