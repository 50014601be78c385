//! What `stress`, `test` and `mark` say on standard error about the solutions that they judge.

use std::collections::BTreeSet;
use std::path::Path;

use play_report::escape_for_terminal;
use stress_kit::{Confinement, Score, Verdict, Version};

use crate::diagnostic::warn;

pub(crate) fn about(solution: &str, message: &str) -> String {
    format!("{}: {message}", escape_for_terminal(solution))
}

/// A confinement that also hides `folders`. If the system cannot keep it, this says so before
/// anything is run.
pub(crate) fn confinement<'a>(folders: impl IntoIterator<Item = &'a Path>) -> Confinement {
    let confinement = folders.into_iter().fold(Confinement::new(), Confinement::hiding);
    confinement.shortfall().inspect(|shortfall| warn(&shortfall.to_string()));
    confinement
}

/// Why it failed, for a report that gives a solution only one line.
pub(crate) fn of_failure(score: &Score) {
    let refused = score.verdict().filter(|verdict| matches!(verdict, Verdict::CompileError(_)));
    for cause in refused.map(Verdict::to_string).iter().chain(score.causes()) {
        warn(&about(score.solution(), cause));
    }
}

pub(crate) fn of_other_judges(score: &Score, version: &Version) {
    score.warnings(version).iter().for_each(|warning| warn(&about(score.solution(), warning)));
}

/// Each promise that the system could not keep, once. That of the `confinement` has been said.
pub(crate) fn of_system<'a>(
    scores: impl IntoIterator<Item = &'a Score>,
    confinement: Option<&Confinement>,
) {
    let said = confinement.and_then(Confinement::shortfall);
    let shortfalls = BTreeSet::from_iter(scores.into_iter().flat_map(Score::shortfalls));
    shortfalls.into_iter().filter(|&it| Some(it) != said).for_each(|it| warn(&it.to_string()));
}
