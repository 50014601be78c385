//! What goes into a package of any format.

use std::fmt::Write;

use crate::cost::{Contest, Cost};
use crate::error::Error;
use crate::problem::Problem;
use crate::subject::{Bound, Texts};
use crate::test::Test;

pub(crate) struct Contents<'a> {
    pub(crate) texts: &'static Texts,
    /// Samples first, and then by subtask.
    pub(crate) tests: Vec<Entry<'a>>,
    /// The conditions of the subtasks before the last.
    pub(crate) subtasks: Vec<String>,
    pub(crate) contest: Contest,
    /// The limits for the largest input.
    pub(crate) milliseconds: u64,
    pub(crate) mebibytes: u64,
    /// Markdown, without a title or samples.
    pub(crate) statement: String,
    pub(crate) validator: String,
}

pub(crate) struct Entry<'a> {
    pub(crate) test: &'a Test,
    /// Its files' name, less the extension.
    pub(crate) stem: String,
    pub(crate) cost: Cost,
    pub(crate) subtask: usize,
}

impl<'a> Contents<'a> {
    pub(crate) fn new(problem: &Problem, tests: &'a [Test]) -> Result<Self, Error> {
        problem.check_reach()?;
        let subject = problem.subject();
        let (texts, bounds, study) = (subject.texts(), subject.bounds(), subject.study(tests)?);
        let (contest, largest) = (subject.contest(), subject.largest());

        let mut studied: Vec<_> = tests.iter().zip(study.tests).collect();
        studied.sort_by_key(|(test, (_, subtask))| (!test.is_sample, *subtask));
        let entries = studied.into_iter().zip(1..).map(|((test, (cost, subtask)), number)| Entry {
            test,
            stem: format!("{number:02}-{}", test.name),
            cost,
            subtask,
        });

        let more_limits = study.more_limits.iter().map(|&limit| limit.to_owned());
        let limits: Vec<_> = bounds.iter().map(inequality).chain(more_limits).collect();
        Ok(Self {
            texts,
            tests: entries.collect(),
            subtasks: study.subtasks,
            contest,
            milliseconds: contest.time_for(largest).max(contest.milliseconds),
            mebibytes: contest.memory_for(largest),
            statement: texts.statement.replace("{limits}", &format!("- {}", limits.join("\n- "))),
            validator: validator(texts, &bounds, &study.more_constants),
        })
    }
}

fn inequality(bound: &Bound) -> String {
    let number = |number: u64| match number.checked_ilog10() {
        Some(power @ 4..) if number == 10u64.pow(power) => format!("10^{{{power}}}"),
        _ => number.to_string(),
    };
    let (least, most) = (number(*bound.range.start()), number(*bound.range.end()));
    format!("${least} \\le {} \\le {most}$", bound.symbol)
}

/// A judge builds one file, so the checks, the limits and the reader are joined.
fn validator(texts: &Texts, bounds: &[Bound], more_constants: &str) -> String {
    let mut text = format!("{}\n", texts.validator);
    for Bound { name, range, .. } in bounds {
        let name = name.to_ascii_uppercase().replace(' ', "_");
        let _ = writeln!(text, "const {name}: Limit = {range:?};");
    }
    format!("{text}{more_constants}\n{}", include_str!("validator_reader.rs"))
}
