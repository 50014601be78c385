use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use play_report::escape_for_terminal;
use solution_runner::find_files;
use stress_kit::{Class, Io, Marker, Marks, Problem, Size, TestReport, Version};

use super::test::Tests;
use crate::arguments::{Allowance, Sizes, problem};
use crate::diagnostic::name_of;
use crate::fault::{Fault, Status};
use crate::output::{Target, print_verdict};
use crate::progress::while_judging;
use crate::warnings;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
A source is told by its name or its folder's, such as maze.cpp, gems/main.py or P2489.cpp, or else
by its output on the samples. By default it has the contest's time and memory.

Examples:
  judge mark class --html marks.html
  judge mark class --problem maze --io files --csv > marks.csv

Exit codes: 0 all accepted, 1 some not, 2 some could not be judged.")]
pub(crate) struct Arguments {
    /// A folder with a folder, or a lone source, for each student
    class: PathBuf,
    /// Mark only this problem [default: each]
    #[arg(long, value_name = "PROBLEM", value_parser = problem())]
    problem: Option<Problem>,
    /// Where solutions read and write
    #[arg(long, value_name = "WAY", default_value = "either")]
    io: Way,
    /// Let builds and runs reach all that you can
    #[arg(long)]
    unconfined: bool,
    /// Print one JSON object for each student, with each test's result
    #[arg(long)]
    json: bool,
    /// Print CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also write a page with the sheet, the commonest mistakes and each student's feedback
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    tests: Tests,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten, next_help_heading = "Limits of a harder version")]
    limits: Sizes,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Way {
    /// The streams or the files, as each student likes
    Either,
    /// Standard input and standard output
    Streams,
    /// PROBLEM.in and PROBLEM.out, such as maze.in
    Files,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let versions = versions(arguments)?;
    let class = Class::read(&arguments.class)?;
    let page = arguments.html.as_deref().map(|path| page(path, arguments)).transpose()?;
    let tests = versions.iter().map(|version| arguments.tests.of(version));
    let tests = tests.collect::<Result<Vec<_>, _>>()?;
    let problems = Vec::from_iter(versions.iter().copied().zip(tests.iter().map(Vec::as_slice)));

    let hidden = arguments.tests.folder().into_iter().chain([&*arguments.class]);
    let confinement = (!arguments.unconfined).then(|| warnings::confinement(hidden));
    let marker = Marker::new().rules(arguments.allowance.rules().confined(confinement.as_ref()));
    let marker = marker.small_inputs(page.is_some()).io(match arguments.io {
        Way::Either => Io::Either,
        Way::Streams => Io::Streams,
        Way::Files => Io::Files,
    });
    let marks = while_judging(|watch| marker.on_progress(watch).mark(&class, &problems))?;

    // Warnings come first, so that they do not push the sheet off the screen.
    let cells =
        || marks.students().iter().flat_map(|student| student.marks().iter().zip(&versions));
    for (report, version) in cells().filter_map(|(mark, version)| Some((mark.report()?, version))) {
        warnings::of_failure(report.score());
        warnings::of_other_judges(report.score(), version);
    }
    let scores = cells().filter_map(|(mark, _)| mark.report()).map(TestReport::score);
    warnings::of_system(scores, confinement.as_ref());

    // The page of a part of the class must not take the place of a whole one.
    let saved = page.filter(|_| marks.unfinished() == 0).map(|page| {
        let mut bytes = Vec::new();
        marks.write_html(&mut bytes)?;
        page.save(&bytes)
    });
    let is_good = cells().all(|(mark, _)| mark.score() == Some(100));
    let status = print_verdict(is_good, |out| match arguments {
        Arguments { json: true, .. } => marks.write_json(out),
        Arguments { csv: true, .. } => marks.write_csv(out),
        _ => marks.write_table(out),
    })?;
    let faults = not_judged(&marks).into_iter().chain(saved.and_then(Result::err));
    Ok(status.max(Fault::report_all(faults)))
}

fn versions(arguments: &Arguments) -> Result<Vec<Version>, Fault> {
    match arguments.problem {
        Some(problem) => Ok(vec![arguments.limits.version(problem)?]),
        None if arguments.tests.folder().is_some()
            || arguments.limits.size() != Size::default() =>
        {
            Err("--tests and the limits of a harder version are for one problem; add --problem"
                .into())
        }
        None => Ok(Problem::ALL.iter().map(|&problem| problem.into()).collect()),
    }
}

fn page(path: &Path, arguments: &Arguments) -> Result<Target, Fault> {
    let real = |path: &Path| fs::canonicalize(Path::new(".").join(path)).ok();
    let place = real(path).or_else(|| real(path.parent()?));
    if place.zip(real(&arguments.class)).is_some_and(|(place, class)| place.starts_with(class)) {
        let cause = "it would lie among the students' work; name a file outside the class";
        return Err(Fault::Message(format!("could not write {}: {cause}", name_of(path))));
    }
    Target::new(path, arguments.tests.folder().into_iter().flat_map(find_files).flatten().collect())
}

fn not_judged(marks: &Marks) -> Vec<Fault> {
    let mut faults = Vec::new();
    for student in marks.students() {
        for mark in student.marks().iter().filter(|mark| mark.score().is_none()) {
            let cause = escape_for_terminal(mark.note().unwrap_or_default());
            let message = format!("{} was not judged: {cause}", mark.problem());
            faults.push(Fault::Message(warnings::about(student.name(), &message)));
        }
    }
    if marks.unfinished() > 0 {
        let (done, all) = (marks.students().len(), marks.students().len() + marks.unfinished());
        faults.push(Fault::Message(format!("stopped, with {done} of {all} students marked")));
    }
    faults
}
