use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::Write;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use stress_kit::{Problem, TestCase, Version};

use crate::arguments::{Sizes, problem, seed_or_fresh};
use crate::diagnostic::{self, name_of};
use crate::fault::{Fault, Status};
use crate::output::{Tree, print};
use crate::progress::Meter;

#[derive(Debug, clap::Args)]
#[command(after_help = after_help())]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The same seed gives the same bytes [default: a fresh one, printed to standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of input, from the list below
    #[arg(long, value_name = "NAME", default_value = "random")]
    #[arg(value_parser = shape_names(), hide_possible_values = true)]
    shape: String,
    /// Write a strong set of inputs and answers in this folder, as maze01.in, maze01.out, …
    #[arg(long, value_name = "DIR", conflicts_with = "shape")]
    suite: Option<PathBuf>,
    /// Let --suite overwrite files
    #[arg(long, requires = "suite")]
    force: bool,
    #[command(flatten, next_help_heading = "Sizes, or with --suite the upper limits")]
    sizes: Sizes,
}

/// Known to `clap`, so that shells can complete them.
fn shape_names() -> PossibleValuesParser {
    let shapes = Problem::ALL.iter().flat_map(|problem| problem.shapes());
    PossibleValuesParser::new(shapes.map(|shape| shape.name()).collect::<BTreeSet<_>>())
}

fn after_help() -> String {
    let mut help = String::new();
    for problem in Problem::ALL {
        let shapes: String = problem
            .shapes()
            .into_iter()
            .map(|shape| format!("  {:14}{}\n", shape.name(), shape.about()))
            .collect();
        let _ = writeln!(help, "Shapes for {problem}:\n{shapes}");
    }
    help + "Examples:\n  judge gen gems --seed 7 --cases 20 --bags 21\n  judge gen maze --shape cycle\n  judge gen maze --suite data\n  judge gen gems --suite hard --bags 26"
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let seed = seed_or_fresh(arguments.seed)?;
    if let Some(folder) = &arguments.suite {
        write_suite(&arguments.sizes.version(arguments.problem)?, seed, folder, arguments.force)?;
    } else {
        let text = arguments.problem.generate(&arguments.shape, &arguments.sizes.size(), seed)?;
        print(|out| out.write_all(text.as_bytes()))?;
    }
    Ok(Status::Success)
}

fn write_suite(version: &Version, seed: u64, folder: &Path, force: bool) -> Result<(), Fault> {
    let (problem, tree) = (version.problem(), Tree::new(folder, force)?);
    tree.refuse_to_overwrite(Path::new(&format!("{problem}01.in")))?;
    let cases = suite(version, seed)?;
    let files = (1..).zip(&cases).flat_map(|(number, case)| {
        [("in", case.input()), ("out", case.answer())].map(|(ending, text)| {
            (PathBuf::from(format!("{problem}{number:02}.{ending}")), text.as_bytes())
        })
    });
    let is_test = |name: &str| {
        let ending = name.strip_prefix(&problem.to_string()).unwrap_or_default();
        matches!(ending.trim_start_matches(|symbol: char| symbol.is_ascii_digit()), ".in" | ".out")
    };
    tree.save(&Vec::from_iter(files), |_| false, is_test)?;
    diagnostic::print(&format!("wrote {} tests to {}\n", cases.len(), name_of(folder)));
    Ok(())
}

/// Makes a version's suite, with progress. Nothing is on disk yet, so a signal may simply end it.
pub(super) fn suite(version: &Version, seed: u64) -> Result<Vec<TestCase>, Fault> {
    let meter = Meter::new();
    Ok(version.suite(seed, &|progress| {
        meter.follow(progress);
        ControlFlow::Continue(())
    })?)
}
