use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use stress_kit::Size;

use crate::arguments::Problem;
use crate::diagnostic::{self, name_of};
use crate::fault::{Fault, Status};
use crate::output::{Tree, print};

#[derive(Debug, clap::Args)]
#[command(after_help = after_help())]
pub(crate) struct Arguments {
    /// The problem
    problem: Problem,
    /// The same seed gives the same bytes [default: a fresh one, printed to standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of input, from the list below
    #[arg(long, value_name = "NAME", default_value = "random")]
    #[arg(value_parser = shape_names(), hide_possible_values = true)]
    shape: String,
    /// Write a strong set of inputs and answers in this folder, as maze01.in, maze01.out, …
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shape", "Sizes"])]
    suite: Option<PathBuf>,
    /// Let --suite overwrite files
    #[arg(long, requires = "suite")]
    force: bool,
    #[command(flatten)]
    sizes: Sizes,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Sizes")]
struct Sizes {
    /// Gems: the number of cases
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// Gems: the bags in each case, up to 32
    #[arg(long, value_name = "B")]
    bags: Option<usize>,
    /// Gems: the colours, up to 64
    #[arg(long, value_name = "G", alias = "colors")]
    colours: Option<usize>,
    /// Gems: the gems to a stone, up to 1000
    #[arg(long, value_name = "S")]
    melt: Option<usize>,
    /// Gems: the most gems in a bag, up to 1000
    #[arg(long, value_name = "N")]
    bag_size: Option<usize>,
    /// Maze: the rows, up to 2000
    #[arg(long, value_name = "M")]
    rows: Option<usize>,
    /// Maze: the columns, up to 2000
    #[arg(long, value_name = "N", alias = "cols")]
    columns: Option<usize>,
    /// Maze: the kinds of trap, up to 16
    #[arg(long, value_name = "K")]
    kinds: Option<usize>,
    /// Maze: the health, up to 1000
    #[arg(long, value_name = "H")]
    health: Option<usize>,
    /// Maze: the largest weight, up to 10^12
    #[arg(long, value_name = "P")]
    max_weight: Option<u64>,
}

const PROBLEMS: [stress_kit::Problem; 2] = [stress_kit::Problem::Gems, stress_kit::Problem::Maze];

/// Known to `clap`, so that shells can complete them.
fn shape_names() -> PossibleValuesParser {
    let shapes = PROBLEMS.into_iter().flat_map(stress_kit::Problem::shapes);
    PossibleValuesParser::new(shapes.map(|shape| shape.name()).collect::<BTreeSet<_>>())
}

fn after_help() -> String {
    let mut help = String::new();
    for problem in PROBLEMS {
        let shapes: String = problem
            .shapes()
            .into_iter()
            .map(|shape| format!("  {:14}{}\n", shape.name(), shape.about()))
            .collect();
        let _ = writeln!(help, "Shapes for {problem}:\n{shapes}");
    }
    help + "Examples:\n  judge gen gems --seed 7 --cases 20 --bags 21\n  judge gen maze --shape cycle\n  judge gen maze --suite data"
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let problem = stress_kit::Problem::from(arguments.problem);
    let seed = arguments.seed.map_or_else(fresh_seed, Ok)?;
    if let Some(folder) = &arguments.suite {
        write_suite(problem, seed, folder, arguments.force)?;
    } else {
        let (
            Sizes {
                cases,
                bags,
                colours,
                melt,
                bag_size,
                rows,
                columns,
                kinds,
                health,
                max_weight,
            },
            mut size,
        ) = (&arguments.sizes, Size::default());
        (size.cases, size.bags, size.colours, size.melt, size.bag_size) =
            (*cases, *bags, *colours, *melt, *bag_size);
        (size.rows, size.columns, size.kinds, size.health, size.max_weight) =
            (*rows, *columns, *kinds, *health, *max_weight);
        let text = problem.generate(&arguments.shape, &size, seed)?;
        print(|out| out.write_all(text.as_bytes()))?;
    }
    Ok(Status::Success)
}

fn fresh_seed() -> Result<u64, Fault> {
    let seed = getrandom::u32()
        .map_err(|error| Fault::Message(format!("could not pick a seed: {error}")))?;
    diagnostic::print(&format!("seed: {seed}\n"));
    Ok(seed.into())
}

fn write_suite(
    problem: stress_kit::Problem,
    seed: u64,
    folder: &Path,
    force: bool,
) -> Result<(), Fault> {
    let tree = Tree::new(folder, force)?;
    let cases = problem.suite(seed)?;
    let files = (1..).zip(&cases).flat_map(|(number, case)| {
        [("in", case.input()), ("out", case.answer())].map(|(ending, text)| {
            (PathBuf::from(format!("{problem}{number:02}.{ending}")), text.as_bytes())
        })
    });
    let is_test = |name: &str| {
        let ending = name.strip_prefix(&problem.to_string()).unwrap_or_default();
        matches!(ending.trim_start_matches(|symbol: char| symbol.is_ascii_digit()), ".in" | ".out")
    };
    tree.save(&Vec::from_iter(files), is_test)?;
    diagnostic::print(&format!("wrote {} tests to {}\n", cases.len(), name_of(folder)));
    Ok(())
}
