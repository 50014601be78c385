//! What goes into a package of any format.

use std::fmt::Write;

use crate::cost::Cost;
use crate::description::{Bound, Description};
use crate::test::Test;

pub(crate) struct Contents<'a> {
    pub(crate) problem: Description,
    /// Samples first, and then by subtask.
    pub(crate) tests: Vec<Entry<'a>>,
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
    pub(crate) fn new(problem: Description, tests: &'a [Test]) -> Self {
        let mut studied: Vec<_> = tests.iter().zip(problem.tests.iter().copied()).collect();
        studied.sort_by_key(|(test, (_, subtask))| (!test.is_sample, *subtask));
        let entries = studied.into_iter().zip(1..).map(|((test, (cost, subtask)), number)| Entry {
            test,
            stem: format!("{number:02}-{}", test.name),
            cost,
            subtask,
        });

        let Description { contest, largest, ref bounds, ref other_limit, .. } = problem;
        let limits: Vec<_> = bounds.iter().map(inequality).chain(other_limit.clone()).collect();
        Self {
            tests: entries.collect(),
            milliseconds: contest.time_for(largest).max(contest.milliseconds),
            mebibytes: contest.memory_for(largest),
            statement: problem.statement.replace("{limits}", &format!("- {}", limits.join("\n- "))),
            validator: validator(&problem),
            problem,
        }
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
fn validator(problem: &Description) -> String {
    let mut text = format!("{}\n", problem.validator);
    for Bound { name, range, .. } in &problem.bounds {
        let name = name.to_ascii_uppercase().replace(' ', "_");
        let _ = writeln!(text, "const {name}: Limit = {range:?};");
    }
    format!("{text}{}\n{}", problem.other_constants, include_str!("validator_reader.rs"))
}
