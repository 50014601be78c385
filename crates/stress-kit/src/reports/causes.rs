//! Why a solution failed, beyond its verdict and its mistake. Each cause is a paragraph that is safe
//! for a terminal.

use solution_runner::{BuildWarning, Program, Run};

use crate::diagnosis::finder::MistakeFinder;
use crate::making::input::{Input, Workload};
use crate::text::{listed, safe_lines};

/// No sound method is slow on so few states.
const FEW_STATES: u64 = 10_000;

/// The files that it uses by mistake, and what its build warned of.
pub(crate) fn at_hand(program: &Program, finder: &MistakeFinder<'_>) -> Vec<String> {
    let warnings = program.warnings().iter().filter(|warning| warning.is_about_failure());
    let warnings = Vec::from_iter(warnings.map(BuildWarning::to_string)).join("\n");
    let warned =
        (!warnings.is_empty()).then(|| format!("Its build warned:\n{}", safe_lines(&warnings)));
    finder.wrong_files().into_iter().chain(warned).collect()
}

pub(crate) fn last_words(crashed: &Run, test: &str) -> Option<String> {
    let lines = Some(crashed.last_errors()).filter(|lines| !lines.is_empty())?;
    Some(safe_lines(&format!("The end of its standard error, on {test}:\n{lines}")))
}

/// For a solution whose only failures are the time-outs on `slow`.
pub(crate) fn too_slow<I: Input>(largest_passed: &Workload, mut slow: Vec<Workload>) -> String {
    slow.sort();
    let advice = if slow.first().is_some_and(|least| least.states <= FEW_STATES) {
        "That is small, so look for a loop that never ends, or a search that keeps no values."
    } else {
        I::SPEED_ADVICE
    };
    let mut sizes = Vec::new();
    for workload in slow {
        if !sizes.contains(&workload.sizes) {
            sizes.push(workload.sizes);
        }
    }
    format!(
        "Every answer so far was right, on inputs as large as {}.\nIt is too slow on {}.\n{}",
        largest_passed.sizes,
        listed(sizes, 2),
        advice.replace(". ", ".\n")
    )
}
