//! A class's marks, ranked.

use std::cmp::Reverse;

use crate::class::folder::Class;
use crate::diagnosis::mistake::Mistake;
use crate::problems::Problem;
use crate::problems::version::Version;
use crate::reports::test_report::TestReport;
use crate::running::verdict::name_of;

/// What a [`Marker`](crate::Marker) found of a class.
#[derive(Debug, Clone)]
pub struct Marks {
    pub(crate) class: String,
    pub(crate) versions: Vec<Version>,
    students: Vec<Student>,
    unfinished: usize,
}

/// One student's row.
#[derive(Debug, Clone)]
pub struct Student {
    pub(crate) name: String,
    pub(crate) rank: usize,
    pub(crate) marks: Vec<Mark>,
    /// What of their work was not looked at, unless a mark says so.
    pub(crate) note: Option<String>,
}

/// How one student did on one problem.
#[derive(Debug, Clone)]
pub struct Mark {
    pub(crate) problem: Problem,
    pub(crate) finding: Finding,
    pub(crate) solution: Option<String>,
    pub(crate) note: Option<String>,
}

#[derive(Debug, Clone)]
pub(crate) enum Finding {
    Judged(Box<TestReport>),
    NoSource,
    SeveralSources,
    NotJudged,
}

/// A mistake, and the places in the ranking of those who made it.
pub(crate) struct CommonMistake {
    pub(crate) problem: Problem,
    pub(crate) mistake: Mistake,
    pub(crate) students: Vec<usize>,
}

impl Marks {
    pub(crate) fn ranked(
        class: &Class,
        versions: Vec<Version>,
        mut students: Vec<Student>,
    ) -> Self {
        students.sort_by_key(|student| Reverse(student.total()));
        let totals = Vec::from_iter(students.iter().map(Student::total));
        for (student, own) in students.iter_mut().zip(&totals) {
            student.rank = 1 + totals.partition_point(|total| total > own);
        }
        let unfinished = class.entries.len() - students.len();
        Self { class: class.name.clone(), versions, students, unfinished }
    }

    /// By rank, and then by name.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    /// How many students are left out, because the marking was stopped.
    pub fn unfinished(&self) -> usize {
        self.unfinished
    }

    /// The commonest first.
    pub(crate) fn mistakes(&self) -> Vec<CommonMistake> {
        let mut all: Vec<CommonMistake> = Vec::new();
        for (place, student) in self.students.iter().enumerate() {
            for mark in &student.marks {
                let (problem, Some(mistake)) = (mark.problem, mark.mistake()) else { continue };
                match all.iter_mut().find(|it| (it.problem, it.mistake) == (problem, mistake)) {
                    Some(known) => known.students.push(place),
                    None => all.push(CommonMistake { problem, mistake, students: vec![place] }),
                }
            }
        }
        all.sort_by_key(|common| Reverse(common.students.len()));
        all
    }
}

impl Student {
    /// That of their folder or file. Bytes that are not UTF-8 are spelt out, as in `\xd5\xc5`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One more than the students with a higher total.
    pub fn rank(&self) -> usize {
        self.rank
    }

    /// The sum of the scores that there are.
    pub fn total(&self) -> usize {
        self.marks.iter().filter_map(Mark::score).sum()
    }

    /// One for each problem, in the order in which they were given.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }
}

impl Mark {
    /// The problem.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// `accepted`, the [name](crate::Verdict::name) of the first failure, `no source`,
    /// `several sources` or `not judged`.
    pub fn verdict(&self) -> &'static str {
        match &self.finding {
            Finding::Judged(report) => name_of(report.score.verdict()),
            Finding::NoSource => "no source",
            Finding::SeveralSources => "several sources",
            Finding::NotJudged => "not judged",
        }
    }

    /// The share of the tests passed, out of 100 and rounded down. `None` if it was not judged.
    pub fn score(&self) -> Option<usize> {
        match &self.finding {
            Finding::Judged(report) => Some(100 * report.score.passed / report.score.tests.max(1)),
            Finding::NoSource | Finding::SeveralSources => Some(0),
            Finding::NotJudged => None,
        }
    }

    /// The results, if a source was found and judged.
    pub fn report(&self) -> Option<&TestReport> {
        if let Finding::Judged(report) = &self.finding { Some(report) } else { None }
    }

    /// What was found in place of one source, or why it was not judged. It may hold any character.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    pub(crate) fn mistake(&self) -> Option<Mistake> {
        self.report()?.score.mistake
    }

    /// `streams` or `files`. A solution that passed no test may never have shown which.
    pub(crate) fn io(&self) -> Option<&'static str> {
        let report = self.report()?;
        if report.used_files {
            Some("files")
        } else {
            (report.score.passed > 0).then_some("streams")
        }
    }
}
