use std::collections::HashMap;
use std::fmt;
use std::io::Write;

use play_report::escape_for_terminal;
use tabwriter::TabWriter;

use crate::making::test_case::TestCase;
use crate::reports::failure::Failure;
use crate::reports::score::{Score, Usage};
use crate::running::attempt::Attempt;
use crate::running::verdict::{Verdict, name_of};
use crate::text::written;

/// How one solution did on a [`Tester`](crate::Tester)'s tests. It is displayed by kind of test,
/// and is safe for a terminal.
#[derive(Debug, Clone)]
pub struct TestReport {
    pub(crate) score: Score,
    /// One for each test, or none if it did not compile.
    pub(crate) results: Vec<TestResult>,
    /// Whether its answers came from a named file.
    pub(crate) used_files: bool,
    /// One failure made small, if that was asked for.
    pub(crate) example: Option<Failure>,
}

#[derive(Debug, Clone)]
pub(crate) struct TestResult {
    /// Its file, or else its kind and its number among those, as in `cycle-2`.
    pub(crate) name: String,
    is_a_file: bool,
    kind: String,
    pub(crate) failure: Option<Verdict>,
    /// `None` if it was not run.
    pub(crate) usage: Option<Usage>,
}

impl TestResult {
    pub(crate) fn verdict(&self) -> &'static str {
        self.usage.map_or("not run", |_| name_of(self.failure.as_ref()))
    }

    pub(crate) fn is_pass(&self) -> bool {
        self.usage.is_some() && self.failure.is_none()
    }
}

impl TestReport {
    pub(crate) fn refused(solution: &str, tests: usize, verdict: Verdict) -> Self {
        let mut score = Score::new(solution);
        (score.tests, score.verdict) = (tests, Some(verdict));
        Self { score, results: Vec::new(), used_files: false, example: None }
    }

    /// `attempts` are on the first of the `tests`, under this `memory_limit`.
    pub(crate) fn new(
        mut score: Score,
        tests: &[TestCase],
        attempts: &[Attempt],
        memory_limit: Option<u64>,
    ) -> Self {
        for Attempt { run, .. } in attempts {
            score.measure(run);
            score.inspect(run, memory_limit);
        }
        let mut counts = HashMap::new();
        let results = Vec::from_iter(tests.iter().enumerate().map(|(index, test)| {
            let (kind, attempt) = (test.kind(), attempts.get(index));
            let number = counts.entry(kind).and_modify(|count| *count += 1).or_insert(1);
            TestResult {
                name: test.file.clone().unwrap_or_else(|| format!("{kind}-{number}")),
                is_a_file: test.file.is_some(),
                kind: kind.into(),
                failure: attempt.and_then(|attempt| attempt.verdict.clone()),
                usage: attempt.map(|attempt| Usage::of(&attempt.run)),
            }
        }));
        score.tests = tests.len();
        score.passed = results.iter().filter(|result| result.is_pass()).count();
        score.verdict = results.iter().find_map(|result| result.failure.clone());
        let used_files =
            attempts.iter().any(|it| it.run.used_files() && !it.run.output().is_empty());
        Self { score, results, used_files, example: None }
    }

    /// The result in one line.
    pub fn score(&self) -> &Score {
        &self.score
    }

    fn table(&self) -> String {
        let mut kinds: Vec<Vec<&TestResult>> = Vec::new();
        for result in self.results.iter().filter(|result| result.usage.is_some()) {
            match kinds.iter_mut().find(|kind| kind[0].kind == result.kind) {
                Some(kind) => kind.push(result),
                None => kinds.push(vec![result]),
            }
        }
        written(|out| {
            let mut table = TabWriter::new(out);
            writeln!(table, "kind of test\tpassed\ttime\tmemory\tverdict")?;
            for results in kinds {
                let (name, tests) = (escape_for_terminal(&results[0].kind), results.len());
                let passed = results.iter().filter(|result| result.is_pass()).count();
                let usage =
                    results.iter().filter_map(|it| it.usage).fold(Usage::default(), Usage::max);
                let (time, memory) = (usage.time(), usage.memory());
                let verdict = name_of(results.iter().find_map(|result| result.failure.as_ref()));
                writeln!(table, "{name}\t{passed}/{tests}\t{time}\t{memory:7}\t{verdict}")?;
            }
            table.flush()
        })
    }
}

impl fmt::Display for TestReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Score { passed, tests, usage, verdict, mistake, causes, .. } = &self.score;
        if let Some(refused @ Verdict::CompileError(_)) = verdict {
            return writeln!(formatter, "{refused}");
        }
        writeln!(formatter, "{}", self.table())?;
        let first_failed = (1..).zip(&self.results).find(|(_, result)| result.failure.is_some());
        match verdict.as_ref().zip(first_failed) {
            Some((verdict, (_, test))) if test.is_a_file => {
                writeln!(formatter, "{verdict}, on {}", escape_for_terminal(&test.name))?;
            }
            Some((verdict, (number, _))) => writeln!(formatter, "{verdict}, on test {number}")?,
            None => writeln!(formatter, "accepted")?,
        }
        let (time, memory) = (usage.time(), usage.memory());
        writeln!(formatter, "passed {passed} of {tests}, slowest {time}, peak memory {memory}")?;
        if let not_run @ 1.. = self.results.iter().filter(|result| result.usage.is_none()).count() {
            writeln!(
                formatter,
                "Each of the first tests timed out, so the other {not_run} were not run."
            )?;
        }
        mistake.map_or(Ok(()), |mistake| writeln!(formatter, "\n{mistake}"))?;
        causes.iter().try_for_each(|cause| writeln!(formatter, "\n{cause}"))
    }
}
