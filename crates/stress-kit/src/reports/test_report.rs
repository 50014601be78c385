use std::fmt;
use std::io::Write;

use play_report::escape_for_terminal;
use tabwriter::TabWriter;

use crate::making::test_case::TestCase;
use crate::reports::score::{Score, Usage};
use crate::running::attempt::Attempt;
use crate::running::verdict::Verdict;
use crate::text::written;

/// How one solution did on a [`Tester`](crate::Tester)'s tests. It is displayed by kind of test,
/// and is safe for a terminal.
#[derive(Debug, Clone)]
pub struct TestReport {
    pub(crate) score: Score,
    kinds: Vec<Kind>,
    /// The first test that it failed, as the report calls it.
    first_failed: Option<String>,
    not_run: usize,
}

/// The results on one kind of test.
#[derive(Debug, Clone, Default)]
struct Kind {
    name: String,
    passed: usize,
    tests: usize,
    usage: Usage,
    verdict: Option<&'static str>,
}

impl TestReport {
    /// `attempts` are on the first of the `tests`.
    pub(crate) fn new(solution: &str, tests: &[TestCase], attempts: &[Attempt]) -> Self {
        let score = Score { tests: tests.len(), ..Score::new(solution) };
        let not_run = tests.len() - attempts.len();
        let mut report = Self { score, kinds: Vec::new(), first_failed: None, not_run };
        for ((number, test), Attempt { verdict, run }) in (1..).zip(tests).zip(attempts) {
            let place =
                report.kinds.iter().position(|kind| kind.name == test.kind()).unwrap_or_else(
                    || {
                        report.kinds.push(Kind { name: test.kind().into(), ..Kind::default() });
                        report.kinds.len() - 1
                    },
                );
            let (kind, passed) = (&mut report.kinds[place], usize::from(verdict.is_none()));
            (kind.passed, kind.tests) = (kind.passed + passed, kind.tests + 1);
            kind.usage.add(run);
            kind.verdict = kind.verdict.or(verdict.as_ref().map(Verdict::name));
            report.score.passed += passed;
            report.score.measure(run);
            if verdict.is_some() && report.score.verdict.is_none() {
                report.score.verdict.clone_from(verdict);
                report.first_failed =
                    Some(test.file.clone().unwrap_or_else(|| format!("test {number}")));
            }
        }
        report
    }

    /// The result in one line.
    pub fn score(&self) -> &Score {
        &self.score
    }

    fn table(&self) -> String {
        written(|out| {
            let mut table = TabWriter::new(out);
            writeln!(table, "kind of test\tpassed\ttime\tmemory\tverdict")?;
            for Kind { name, passed, tests, usage, verdict } in &self.kinds {
                let (name, verdict) = (escape_for_terminal(name), verdict.unwrap_or("accepted"));
                writeln!(
                    table,
                    "{name}\t{passed}/{tests}\t{}\t{}\t{verdict}",
                    usage.seconds(),
                    usage.mebibytes()
                )?;
            }
            table.flush()
        })
    }
}

impl fmt::Display for TestReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { passed, tests, usage, verdict, mistake, .. } = &self.score;
        if let Some(refused @ Verdict::CompileError(_)) = verdict {
            return writeln!(formatter, "{refused}");
        }
        writeln!(formatter, "{}", self.table())?;
        match verdict.as_ref().zip(self.first_failed.as_deref()) {
            Some((verdict, test)) => {
                writeln!(formatter, "{verdict}, on {}", escape_for_terminal(test))?
            }
            None => writeln!(formatter, "accepted")?,
        }
        let (time, memory) = (usage.seconds(), usage.mebibytes());
        writeln!(formatter, "passed {passed} of {tests}, slowest {time}, peak memory {memory}")?;
        if self.not_run > 0 {
            writeln!(
                formatter,
                "Each of the first tests timed out, so the other {} were not run.",
                self.not_run
            )?;
        }
        mistake.map_or(Ok(()), |mistake| writeln!(formatter, "\n{mistake}"))
    }
}
