//! Marks as a table, as CSV and as JSON.

use std::io::{self, Write};

use play_report::escape_for_terminal;
use serde::{Serialize, Serializer};
use tabwriter::TabWriter;

use crate::class::marks::{Mark, Marks, Student};
use crate::reports::score::Usage;
use crate::reports::score_sheet::{csv_text, write_line};
use crate::reports::test_report::TestResult;
use crate::text::{counted, excerpt};

/// A longer note is cut in its cell, and stands whole below the table.
const WIDEST_NOTE: usize = 28;

/// A student as JSON has them. The names here and below are kept in later releases.
#[derive(Serialize)]
struct Row<'a> {
    student: &'a str,
    total: usize,
    rank: usize,
    #[serde(serialize_with = "by_problem")]
    problems: &'a [Mark],
}

#[derive(Serialize)]
struct Cell<'a> {
    verdict: &'static str,
    score: Option<usize>,
    solution: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(flatten)]
    judged: Option<Judged<'a>>,
}

#[derive(Serialize)]
struct Judged<'a> {
    passed: usize,
    tests: usize,
    mistake: Option<&'static str>,
    io: Option<&'static str>,
    results: Vec<Test<'a>>,
}

#[derive(Serialize)]
struct Test<'a> {
    test: &'a str,
    verdict: &'static str,
    seconds: Option<f64>,
    mebibytes: Option<u64>,
}

fn by_problem<S: Serializer>(marks: &[Mark], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(marks.iter().map(|mark| (mark.problem.to_string(), Cell::of(mark))))
}

impl<'a> Cell<'a> {
    fn of(mark: &'a Mark) -> Self {
        let test = |result: &'a TestResult| Test {
            test: &result.name,
            verdict: result.verdict(),
            seconds: result.usage.map(Usage::seconds),
            mebibytes: result.usage.and_then(Usage::mebibytes),
        };
        let judged = mark.report().map(|report| Judged {
            passed: report.score.passed,
            tests: report.score.tests,
            mistake: mark.mistake().map(|mistake| mistake.name()),
            io: mark.io(),
            results: report.results.iter().map(test).collect(),
        });
        let (solution, note) = (mark.solution.as_deref(), mark.note());
        Self { verdict: mark.verdict(), score: mark.score(), solution, note, judged }
    }
}

impl Marks {
    /// Writes the ranked sheet, its notes, and what each mistake in it means. It is safe for a
    /// terminal.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_table(&self, mut out: impl Write) -> io::Result<()> {
        let (mut table, mut notes) = (TabWriter::new(&mut out), String::new());
        write!(table, "rank\tstudent\ttotal")?;
        self.versions.iter().try_for_each(|version| write!(table, "\t{}", version.problem()))?;
        for student @ Student { rank, marks, note, .. } in self.students() {
            let name = escape_for_terminal(&student.name);
            write!(table, "\n{rank:4}\t{name}\t{:5}", student.total())?;
            for mark in marks {
                let score = mark.score().map_or("-".into(), |score| score.to_string());
                write!(table, "\t{score:>3} {}", mark.verdict())?;
                // Why one was not judged is an error, which is for the caller to show.
                let note = mark.note().filter(|_| mark.score().is_some());
                let in_cell = note.filter(|_| mark.report().is_none());
                if let Some(detail) = mark.mistake().map(|it| it.name()).or(in_cell) {
                    write!(table, ": {}", excerpt(detail, WIDEST_NOTE))?;
                }
                if mark.io() == Some("files") {
                    write!(table, " (files)")?;
                }
                if let Some(note) =
                    note.filter(|it| in_cell.is_none() || it.chars().count() > WIDEST_NOTE)
                {
                    notes += &format!("\n{name}, {}: {}", mark.problem, escape_for_terminal(note));
                }
            }
            notes.extend(note.iter().map(|it| format!("\n{name}: {}", escape_for_terminal(it))));
        }
        table.flush()?;
        writeln!(out, "{}{notes}", if notes.is_empty() { "" } else { "\n" })?;
        self.mistakes().iter().try_for_each(|common| {
            let (mistake, students) = (common.mistake, counted(common.students.len(), "student"));
            let advice = mistake.advice().replacen(". ", ".\n", 1);
            writeln!(
                out,
                "\nMistake: {} ({}, {students})\n{advice}",
                mistake.name(),
                common.problem
            )
        })
    }

    /// Writes CSV for a spreadsheet, with a row for each student. It starts with a byte order mark,
    /// without which Excel does not read it as UTF-8.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        const COLUMNS: [&str; 6] = ["score", "verdict", "mistake", "io", "solution", "note"];
        let start = Vec::from("\u{FEFF}");
        let mut rows =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(start);
        let problems = self.versions.iter().map(|version| version.problem());
        let columns = problems.flat_map(|problem| COLUMNS.map(|name| format!("{problem} {name}")));
        rows.write_record(
            ["rank", "student", "total"].map(String::from).into_iter().chain(columns),
        )?;
        for student in self.students() {
            let start =
                [student.rank.to_string(), csv_text(&student.name), student.total().to_string()];
            let cells = student.marks.iter().flat_map(|mark| {
                let (score, mistake) = (mark.score().map(|it| it.to_string()), mark.mistake());
                let (mistake, solution) = (mistake.map(|it| it.name()), mark.solution.as_deref());
                [score.as_deref(), Some(mark.verdict()), mistake, mark.io(), solution, mark.note()]
                    .map(|text| csv_text(text.unwrap_or_default()))
            });
            rows.write_record(start.into_iter().chain(cells))?;
        }
        out.write_all(&rows.into_inner().map_err(|error| error.into_error())?)
    }

    /// Writes one JSON object a line for each student, with each test's result.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        self.students().iter().try_for_each(|it| {
            let row =
                Row { student: &it.name, total: it.total(), rank: it.rank, problems: &it.marks };
            write_line(&mut out, &row)
        })
    }
}
