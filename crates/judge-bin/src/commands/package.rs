use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use problem_package::{InputLimits, Package, Test};
use stress_kit::{Problem, Version};

use super::generate::suite;
use crate::arguments::{Sizes, problem, seed_or_fresh};
use crate::diagnostic::{self, name_of};
use crate::fault::{Fault, Status};
use crate::output::{Target, Tree, refuse_to_overwrite};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  judge package maze maze.zip --format hydro
  judge package gems hard --format kattis --bags 26")]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// A folder, or an archive if it ends in .zip
    target: PathBuf,
    /// Whose layout to use; BAPCtools takes icpc, and DOMjudge a zip of kattis
    #[arg(long)]
    format: Format,
    /// The same seed gives the same bytes [default: a fresh one, printed to standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Overwrite files, and remove an older package's tests
    #[arg(long)]
    force: bool,
    #[command(flatten, next_help_heading = "Limits of a harder version")]
    limits: Sizes,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Format {
    Kattis,
    Hydro,
    Icpc,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let Arguments { target, force, .. } = arguments;
    let version = arguments.limits.version(arguments.problem)?;
    let limits = InputLimits::try_from(&version)?;
    version.check_reach()?;
    limits.check_reach()?;

    if target.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        refuse_to_overwrite(target, *force)?;
        let archive = Target::new(target, Vec::new())?;
        let bytes = package(arguments, &version, &limits)?.to_zip()?;
        // Again, since the work may have been long.
        refuse_to_overwrite(target, *force)?;
        archive.save(&bytes)?;
    } else {
        let tree = Tree::new(target, *force)?;
        // Where each format has it, so that an older package is found before the work.
        for folder in [PathBuf::new(), version.problem().to_string().into()] {
            tree.refuse_to_overwrite(&folder.join("problem.yaml"))?;
        }
        let package = package(arguments, &version, &limits)?;
        // Joined anew, so that Windows gets its own separator.
        let files =
            package.files().map(|(path, text)| (path.split('/').collect(), text.as_bytes()));
        let is_test = |name: &str| [".in", ".ans", ".out"].iter().any(|end| name.ends_with(end));
        tree.save(&Vec::from_iter(files), |name| is_outdated(&package, target, name), is_test)?;
    }
    diagnostic::print(&format!("wrote {}\n", name_of(target)));
    Ok(Status::Success)
}

fn package(
    arguments: &Arguments,
    version: &Version,
    limits: &InputLimits,
) -> Result<Package, Fault> {
    let format = match arguments.format {
        Format::Kattis => problem_package::Format::Kattis,
        Format::Hydro => problem_package::Format::Hydro,
        Format::Icpc => problem_package::Format::Icpc,
    };
    let cases = suite(version, seed_or_fresh(arguments.seed)?)?;
    let tests = cases
        .iter()
        .map(|case| Test::new(case.kind(), case.input(), case.answer()).sample(case.is_sample()));
    let package = Package::new(limits, format, &tests.collect::<Vec<_>>())?;
    package.warnings().for_each(diagnostic::warn);
    Ok(package)
}

/// We write plain files, so a link or anything that cannot be read is somebody else's.
fn is_outdated(package: &Package, root: &Path, name: &Path) -> bool {
    let (path, mut start) = (root.join(name), Vec::new());
    let parts: Vec<_> = name.iter().map(|part| part.to_string_lossy()).collect();
    path.symlink_metadata().is_ok_and(|metadata| metadata.is_file())
        && File::open(&path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_ok()
        && package.supersedes(&parts.join("/"), &start)
}
