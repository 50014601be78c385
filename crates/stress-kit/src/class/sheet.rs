//! Marks as a table, as CSV and as JSON.

use std::io::{self, Write};

use play_report::escape_for_terminal;
use serde::{Serialize, Serializer};
use tabwriter::TabWriter;

use crate::class::marks::{Mark, Marks, Student};
use crate::reports::score::Usage;
use crate::reports::score_sheet::{csv_text, write_line};
use crate::reports::test_report::TestResult;
use crate::text::{counted, listed};

/// A longer note stands below the table.
const WIDEST_NOTE: usize = 30;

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
        let mut table = TabWriter::new(&mut out);
        write!(table, "rank\tstudent\ttotal")?;
        self.versions.iter().try_for_each(|version| write!(table, "\t{}", version.problem()))?;
        for student in self.students() {
            let (rank, name) = (student.rank, escape_for_terminal(&student.name));
            write!(table, "\n{rank:4}\t{name}\t{:5}", student.total())?;
            student.marks.iter().try_for_each(|mark| write!(table, "\t{}", cell(mark)))?;
        }
        table.flush()?;
        let notes = String::from_iter(self.students().iter().flat_map(notes_below));
        writeln!(out, "{}{notes}", if notes.is_empty() { "" } else { "\n" })?;
        self.mistakes().iter().try_for_each(|common| {
            let (mistake, students) = (common.mistake, counted(common.students.len(), "student"));
            let advice = mistake.advice_in_lines();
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

fn cell(mark: &Mark) -> String {
    let score = mark.score().map_or("-".into(), |score| score.to_string());
    let detail = match mark.note().filter(|_| mark.report().is_none()) {
        Some(note) if fits_its_cell(mark) => format!(": {}", escape_for_terminal(note)),
        Some(_) => ": see below".into(),
        None => mark.mistake().map(|it| format!(": {}", it.name())).unwrap_or_default(),
    };
    let io = if mark.io() == Some("files") { " (files)" } else { "" };
    format!("{score:>3} {}{detail}{io}", mark.verdict())
}

fn fits_its_cell(mark: &Mark) -> bool {
    mark.report().is_none() && mark.note().is_none_or(|note| note.chars().count() <= WIDEST_NOTE)
}

/// Each after a line break. One that several cells share stands once.
fn notes_below(student: &Student) -> Vec<String> {
    let marks = student.marks.iter().filter(|mark| !fits_its_cell(mark));
    let notes = Vec::from_iter(marks.filter_map(|mark| Some((mark.problem, mark.note()?))));
    let lines = notes.chunk_by(|one, next| one.1 == next.1).map(|same| {
        let problems = listed(same.iter().map(|(problem, _)| problem.to_string()), same.len());
        format!("{}, {problems}: {}", student.name, same[0].1)
    });
    let own = student.note.iter().map(|note| format!("{}: {note}", student.name));
    lines.chain(own).map(|line| format!("\n{}", escape_for_terminal(&line))).collect()
}
