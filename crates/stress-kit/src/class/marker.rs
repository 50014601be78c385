//! Marks each student on each problem.

use std::ops::ControlFlow;
use std::path::Path;

use rayon::prelude::*;
use solution_runner::Files;

use crate::class::choice::{Choice, Fit, Samples, Sources};
use crate::class::folder::{Class, Work};
use crate::class::marks::{Finding, Mark, Marks, Student};
use crate::error::Error;
use crate::judging::session::{Session, Task};
use crate::making::suite::samples;
use crate::making::test_case::TestCase;
use crate::problems::version::Version;
use crate::problems::with_input_type;
use crate::progress::{Progress, Watch};
use crate::running::rules::Rules;
use crate::text::listed;

/// The files that one note names.
const MOST_NAMED: usize = 8;

/// Where a solution takes its input and gives its answer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Io {
    /// The streams or the files, as each student likes.
    #[default]
    Either,
    /// Standard input and standard output.
    Streams,
    /// `PROBLEM.in` and `PROBLEM.out`, such as `maze.in`.
    Files,
}

/// Marks a [`Class`], on the threads of the caller's `rayon` pool.
///
/// ```no_run
/// use stress_kit::{Class, Confinement, Marker, Problem, Rules};
///
/// let tests = Problem::Maze.suite(1)?;
/// let confinement = Confinement::new().hiding("class");
/// let marker = Marker::new().rules(Rules::new().confined(&confinement));
/// let marks = marker.mark(&Class::read("class".as_ref())?, &[(Problem::Maze.into(), &tests)])?;
/// marks.write_csv(std::io::stdout())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Marker<'a> {
    rules: Rules<'a>,
    io: Io,
    wants_examples: bool,
    watch: Watch<'a>,
}

impl Default for Marker<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Marker<'a> {
    /// A marker under each contest's time and memory limits. It confines nothing.
    pub fn new() -> Self {
        Self { rules: Rules::new(), io: Io::Either, wants_examples: false, watch: Watch::NOBODY }
    }

    /// Sets the limits and the confinement. Any files that they name take the place of
    /// `PROBLEM.in` and `PROBLEM.out`.
    #[must_use]
    pub fn rules(self, rules: Rules<'a>) -> Self {
        Self { rules, ..self }
    }

    /// Sets where solutions may read and write.
    #[must_use]
    pub fn io(self, io: Io) -> Self {
        Self { io, ..self }
    }

    /// Whether to find a small input that each failing solution fails, for the
    /// [page](Marks::write_html). That takes more runs.
    #[must_use]
    pub fn small_inputs(self, wants_examples: bool) -> Self {
        Self { wants_examples, ..self }
    }

    /// Sets a callback, called every few milliseconds. `Break` kills the solutions, and the marks
    /// are then those of the students who were finished.
    #[must_use]
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { watch: Watch::new(callback), ..self }
    }

    /// Marks each student on each problem's tests. What keeps one solution from being judged is
    /// noted in its [`Mark`], and does not stop the others.
    ///
    /// # Errors
    /// If a solver runs out of memory on a sample.
    pub fn mark(&self, class: &Class, problems: &[(Version, &[TestCase])]) -> Result<Marks, Error> {
        let files = problems.iter().map(|(version, _)| {
            let [input, output] = ["in", "out"].map(|end| format!("{}.{end}", version.problem()));
            self.rules.files.cloned().map_or_else(|| Files::new(&input, &output), Ok)
        });
        let (files, mut tasks) = (files.collect::<Result<Vec<_>, _>>()?, Vec::new());
        for (&(version, tests), files) in problems.iter().zip(&files) {
            let rules = Rules {
                files: Some(files).filter(|_| self.io != Io::Streams),
                keeps_streams: self.io == Io::Either,
                ..self.rules
            };
            let task =
                Task { wants_example: self.wants_examples, ..Task::new(version, rules, tests) };
            let (problem, rules) = (version.problem(), task.rules);
            let tests = with_input_type!(problem, I => samples::<I>())?;
            tasks.push((task, Samples { problem, tests, rules, files }));
        }

        let session = Session::of_students(class.entries.len(), self.watch);
        let finished = class.entries.par_iter().with_max_len(1).filter_map(|entry| {
            session.check().ok()?;
            let student = self.student(entry, &tasks, &session);
            session.check().ok()?;
            session.count_student();
            Some(student)
        });
        let versions = problems.iter().map(|&(version, _)| version).collect();
        Ok(Marks::ranked(class, versions, finished.collect()))
    }

    fn student(
        &self,
        entry: &Path,
        tasks: &[(Task<'_>, Samples<'_>)],
        session: &Session<'_>,
    ) -> Student {
        let work = Work::read(entry, self.rules.confinement.is_some());
        // One build serves every problem, and some systems fix its stack by the memory limit.
        let most_memory = tasks.iter().filter_map(|(task, _)| task.rules.memory).max();
        let sources = Sources::new(session, self.rules.memory_limit(most_memory), &work);
        let choices = Vec::from_iter(tasks.iter().map(|(_, samples)| sources.choose(samples)));

        let names = |files: &[usize]| {
            listed(files.iter().map(|&it| work.files[it].name.clone()), MOST_NAMED)
        };
        let is_chosen = |file: usize| {
            choices.iter().any(|choice| match choice {
                Choice::ByName(chosen) | Choice::BySample(chosen) => *chosen == file,
                Choice::Several(several) => several.contains(&file),
                _ => false,
            })
        };
        let is_for_another_problem = |file: usize| {
            let is_marked = |problem| tasks.iter().any(|(_, samples)| samples.problem == problem);
            work.files[file].claim.is_some_and(|claim| !is_marked(claim.problem))
        };
        let is_spare = |&file: &usize| {
            work.files[file].looks_like_a_solution
                && !is_chosen(file)
                && !is_for_another_problem(file)
        };
        let spare = Vec::from_iter((0..work.files.len()).filter(is_spare));

        let marks = tasks.iter().zip(&choices).map(|((task, _), choice)| {
            let (finding, file, note) = match *choice {
                Choice::ByName(file) | Choice::BySample(file) => {
                    let report = sources.built(file).and_then(|(source, built)| {
                        session.report(task, source, built).map_err(|error| error.to_string())
                    });
                    let note = matches!(choice, Choice::BySample(_))
                        .then(|| format!("took {} for its output on a sample", names(&[file])));
                    match report {
                        Ok(report) => (Finding::Judged(Box::new(report)), Some(file), note),
                        Err(cause) => (Finding::NotJudged, Some(file), Some(cause)),
                    }
                }
                Choice::Several(ref files) => {
                    (Finding::SeveralSources, None, Some(format!("found {}", names(files))))
                }
                Choice::None(ref tried) => {
                    (Finding::NoSource, None, Some(found(&work, &spare, tried)))
                }
                Choice::Unknown(ref cause) => (Finding::NotJudged, None, Some(cause.clone())),
            };
            let solution =
                file.and_then(|file| Some(work.files[file].source.as_ref()?.name().into()));
            Mark { problem: task.version.problem(), finding, solution, note }
        });
        let marks = marks.collect();

        // A cell with no source has named them already, and one that is not judged may yet take them.
        let is_open = |choice| matches!(choice, &Choice::None(_) | &Choice::Unknown(_));
        let passed_over = (!choices.iter().any(is_open) && !spare.is_empty())
            .then(|| format!("passed over {}", names(&spare)));
        Student {
            name: work.student.clone(),
            rank: 0,
            marks,
            note: work.unreadable.clone().or(passed_over),
        }
    }
}

/// What there is in place of a source. `spare` are what look like solutions but were not taken.
/// Some of them were `tried`.
fn found(work: &Work, spare: &[usize], tried: &[(usize, Fit)]) -> String {
    let described = |&file: &usize| {
        let remark = tried.iter().find(|(it, _)| *it == file).map_or("", |(_, fit)| match fit {
            Fit::DoesNotCompile => " (does not compile)",
            _ => " (does not answer the sample)",
        });
        format!("{}{remark}", work.files[file].name)
    };
    let mut all = Vec::from_iter(&work.files);
    all.sort_by_key(|file| !file.looks_like_a_solution);
    match (spare, &all[..]) {
        ([], []) => "the folder is empty".into(),
        ([], _) => {
            format!("found only {}", listed(all.iter().map(|it| it.name.clone()), MOST_NAMED))
        }
        _ => format!("found {}", listed(spare.iter().map(described), MOST_NAMED)),
    }
}
