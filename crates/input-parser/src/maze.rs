//! The grammar of the trap maze.

use maze_solver::{Cell, Maze};

use crate::error::{Cause, foreign};
use crate::field::Field;
use crate::scanner::{Gap, Mode, Scanner, is_separator, line, word};
use crate::source::is_line_break;
use crate::warning::Oddity;
use crate::{MazeLimits, ParseError, Span, Warning};

pub(crate) struct Reader<'a, 'b> {
    scanner: &'b mut Scanner<'a>,
    limits: MazeLimits,
    rows: usize,
    columns: usize,
    kinds: usize,
    health: usize,
    cells: Vec<Cell>,
    start: Option<Span>,
}

impl<'a, 'b> Reader<'a, 'b> {
    /// Reads the header.
    pub(crate) fn new(
        scanner: &'b mut Scanner<'a>,
        limits: &MazeLimits,
    ) -> Result<Self, ParseError> {
        if scanner.mode == Mode::Strict {
            scanner.scope = if *limits == MazeLimits::CONTEST { "contest's" } else { "allowed" };
        }
        let limits = limits.supported_part();
        let rows = scanner.count(Gap::Nothing, Field::Rows, &limits.side)?;
        let columns = scanner.count(Gap::Space, Field::Columns, &limits.side)?;
        if limits == MazeLimits::CONTEST && rows > 25 && columns > 29 {
            scanner
                .warnings
                .once(Span::new(0, scanner.last.end), Oddity::PastTheTests { rows, columns });
        }
        let kinds = scanner.count(Gap::Space, Field::Kinds, &limits.kinds)?;
        let health = scanner.count(Gap::Space, Field::Health, &limits.health)?;
        // The header is believed only as far as the text could bear it out.
        let cells = Vec::with_capacity(scanner.rest().len().min(rows * columns));
        Ok(Self { scanner, limits, rows, columns, kinds, health, cells, start: None })
    }

    pub(crate) fn maze(mut self) -> Result<Maze, ParseError> {
        let first_row = self.scanner.next_token();
        (1..=self.rows).try_for_each(|row| self.row(row))?;
        let next = self.scanner.next_token();
        if self.scanner.text[next.range()].starts_with(is_cell) {
            let cause = Cause::Unexpected(
                Field::Weight { number: 1, of: 1 << self.kinds },
                self.scanner.quote(next),
            );
            return Err(ParseError::new(next, cause)
                .with_hint(Some("the map may have more rows than m says")));
        }
        if self.start.is_none() {
            return Err(ParseError::new(first_row, Cause::NoStart));
        }
        let weights = self.weights()?;
        if self.scanner.mode == Mode::Strict {
            self.scanner.expect_end()?;
        }
        Maze::new(self.columns, self.cells, self.health, weights)
            .map_err(|error| ParseError::new(first_row, Cause::Maze(error)))
    }

    /// A row is whole runs of cells, all on one line.
    pub(crate) fn row(&mut self, row: usize) -> Result<(), ParseError> {
        let field = Field::Row { row, of: self.rows };
        self.scanner.cross(Gap::LineBreak, field)?;
        let (start, is_lenient) = (self.scanner.at, self.scanner.mode == Mode::Lenient);
        if self.scanner.rest().starts_with(|symbol: char| symbol.is_ascii_digit()) {
            let token = self.scanner.next_token();
            return Err(ParseError::new(
                token,
                Cause::Unexpected(field, self.scanner.quote(token)),
            ));
        }
        let mut found = 0;
        loop {
            let run = Span::new(self.scanner.at, word(self.scanner.rest()).len());
            for (at, symbol) in self.scanner.text[run.range()].char_indices() {
                let cell = self.cell(row, Span::new(run.start + at, symbol.len_utf8()), symbol)?;
                found += 1;
                if found <= self.columns {
                    self.cells.push(cell);
                }
            }
            self.scanner.take(run);
            if found >= self.columns || self.scanner.at_line_end() {
                break;
            }
            if !is_lenient {
                let cause =
                    Cause::Layout { expected: "the row's next cell", found: "a gap".into() };
                return Err(ParseError::new(Span::new(run.end, 0), cause));
            }
            let next = self.scanner.next_token();
            if self.scanner.text[next.range()].starts_with(|symbol: char| symbol.is_ascii_digit()) {
                break;
            }
            self.scanner.at = next.start;
        }
        if found == self.columns { Ok(()) } else { Err(self.wrong_length(row, start, found)) }
    }

    #[inline]
    fn cell(&mut self, row: usize, span: Span, symbol: char) -> Result<Cell, ParseError> {
        match Cell::from_symbol(if self.scanner.mode == Mode::Lenient {
            symbol.to_ascii_uppercase()
        } else {
            symbol
        }) {
            Some(Cell::Start) => match self.start.replace(span) {
                None => Ok(Cell::Start),
                Some(first) => Err(ParseError::new(span, Cause::SecondStart)
                    .with_earlier(Some(Warning { span: first, oddity: Oddity::FirstStart }))),
            },
            Some(cell) if !matches!(cell, Cell::Trap(kind) if kind.index() >= self.kinds) => {
                Ok(cell)
            }
            _ => Err(self.not_a_cell(row, span, symbol)),
        }
    }

    #[cold]
    fn not_a_cell(&self, row: usize, span: Span, symbol: char) -> ParseError {
        let cause = if symbol.is_ascii_lowercase() && self.scanner.mode == Mode::Strict {
            Cause::Layout {
                expected: "a capital letter",
                found: self.scanner.quote(span).to_string(),
            }
        } else if symbol.is_ascii_alphabetic() {
            Cause::UnknownKind { letter: symbol, kinds: self.kinds }
        } else {
            foreign(Field::Row { row, of: self.rows }, symbol)
                .unwrap_or(Cause::NotACell { row, found: self.scanner.quote(span) })
        };
        ParseError::new(span, cause)
    }

    fn wrong_length(&self, row: usize, start: usize, found: usize) -> ParseError {
        let (text, columns) = (self.scanner.text, self.columns);
        // A short row that ends a line of cells is what a long row with spaces in it left over.
        let line_start = text[..start].rfind(is_line_break).map_or(0, |at| at + 1);
        let whole = line(&text[line_start..]);
        let on_line = whole.chars().filter(|&symbol| !is_separator(symbol));
        if !self.scanner.new_line
            && on_line.clone().all(is_cell)
            && on_line.clone().count() == columns + found
            && found < columns
        {
            return ParseError::new(
                Span::new(line_start, whole.len()),
                Cause::RowLength { row: row - 1, found: columns + found, columns },
            );
        }
        ParseError::new(
            Span { start, end: self.scanner.at },
            Cause::RowLength { row, found, columns },
        )
    }

    fn weights(&mut self) -> Result<Vec<u64>, ParseError> {
        let (scanner, of) = (&mut *self.scanner, 1 << self.kinds);
        let (first, mut weights) = (scanner.next_token(), Vec::new());
        for number in 1..=of {
            let field = Field::Weight { number, of };
            let weight =
                scanner.number(if number == 1 { Gap::LineBreak } else { Gap::Space }, field)?;
            scanner.check_range(weight, field, &self.limits.weight)?;
            weights.push(weight);
        }
        if !scanner.at_end() {
            let extra = scanner.next_token();
            return Err(ParseError::new(
                extra,
                Cause::AfterWeights { weights: of, found: scanner.quote(extra) },
            ));
        }
        if weights.iter().all(|&weight| weight == 0) {
            return Err(ParseError::new(first.through(scanner.last), Cause::AllWeightsZero));
        }
        Ok(weights)
    }
}

fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || Cell::from_symbol(symbol).is_some()
}
