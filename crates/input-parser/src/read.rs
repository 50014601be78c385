use gems_solver::Game;
use maze_solver::Maze;

use crate::error::Cause;
use crate::field::Field;
use crate::scanner::{Mode, Scanner};
use crate::{GemsLimits, MazeLimits, ParseError, Source, Span, Warning, gems, maze};

/// What was read, and what was odd about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Parsed<T> {
    value: T,
    warnings: Vec<Warning>,
}

impl<T> Parsed<T> {
    /// The warnings, in the order of the text. There are never more than a dozen.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The model.
    pub fn into_value(self) -> T {
        self.value
    }
}

/// Reads the cases of a Gems Fight input, however it is spaced.
///
/// # Errors
/// At the first thing that is malformed, ambiguous or past a supported limit.
pub fn read_gems(source: &Source<'_>) -> Result<Parsed<Vec<Game>>, ParseError> {
    parse_gems(source, Mode::Lenient, &GemsLimits::SUPPORTED)
}

/// Reads a maze, however it is spaced.
///
/// # Errors
/// At the first thing that is malformed, ambiguous or past a supported limit.
pub fn read_maze(source: &Source<'_>) -> Result<Parsed<Maze>, ParseError> {
    parse_maze(source, Mode::Lenient, &MazeLimits::SUPPORTED)
}

/// Reads a Gems Fight input that is exactly as the statement lays it out, within its limits.
///
/// # Errors
/// At the first violation.
pub fn validate_gems(source: &Source<'_>) -> Result<Vec<Game>, ParseError> {
    validate_gems_within(source, &GemsLimits::CONTEST).map(Parsed::into_value)
}

/// Reads a maze that is exactly as the statement lays it out, within its limits.
///
/// # Errors
/// At the first violation.
pub fn validate_maze(source: &Source<'_>) -> Result<Maze, ParseError> {
    validate_maze_within(source, &MazeLimits::CONTEST).map(Parsed::into_value)
}

/// Like [`validate_gems`], under the limits of a harder version. The supported limits hold too.
///
/// # Errors
/// At the first violation.
pub fn validate_gems_within(
    source: &Source<'_>,
    limits: &GemsLimits,
) -> Result<Parsed<Vec<Game>>, ParseError> {
    parse_gems(source, Mode::Strict, limits)
}

/// Like [`validate_maze`], under the limits of a harder version. The supported limits hold too.
///
/// # Errors
/// At the first violation.
pub fn validate_maze_within(
    source: &Source<'_>,
    limits: &MazeLimits,
) -> Result<Parsed<Maze>, ParseError> {
    parse_maze(source, Mode::Strict, limits)
}

fn parse_gems(
    source: &Source<'_>,
    mode: Mode,
    limits: &GemsLimits,
) -> Result<Parsed<Vec<Game>>, ParseError> {
    parse(source, mode, Field::Colours, |scanner| gems::Reader::new(scanner, limits).games())
        .map_err(|error| {
            let starts_as_maze = parse(source, Mode::Lenient, Field::Rows, |scanner| {
                maze::Reader::new(scanner, &MazeLimits::SUPPORTED)?.row(1)
            })
            .is_ok();
            if starts_as_maze {
                error
                    .with_earlier(None)
                    .with_hint(Some("this looks like an input for `maze`, not `gems`"))
            } else {
                error
            }
        })
}

fn parse_maze(
    source: &Source<'_>,
    mode: Mode,
    limits: &MazeLimits,
) -> Result<Parsed<Maze>, ParseError> {
    parse(source, mode, Field::Rows, |scanner| maze::Reader::new(scanner, limits)?.maze()).map_err(
        |error| {
            let starts_as_gems = parse(source, Mode::Lenient, Field::Colours, |scanner| {
                gems::Reader::new(scanner, &GemsLimits::SUPPORTED).game(0)
            })
            .is_ok();
            let has_map = source.text().contains(['$', '@']);
            error.with_hint(
                (starts_as_gems && !has_map)
                    .then_some("this looks like an input for `gems`, not `maze`"),
            )
        },
    )
}

fn parse<T>(
    source: &Source<'_>,
    mode: Mode,
    first: Field,
    grammar: impl FnOnce(&mut Scanner<'_>) -> Result<T, ParseError>,
) -> Result<Parsed<T>, ParseError> {
    let parsed = Scanner::new(source, mode, first).and_then(|mut scanner| {
        let heading = scanner.heading_with_numbers();
        let value = grammar(&mut scanner).map_err(|error| {
            let earlier = error.earlier().cloned().or(heading);
            error.with_earlier(earlier)
        })?;
        Ok(Parsed { value, warnings: scanner.warnings.0 })
    });
    parsed.map_err(|error| binary(source).unwrap_or(error))
}

/// In a binary file, whatever the grammar tripped over is beside the point.
fn binary(source: &Source<'_>) -> Option<ParseError> {
    let is_binary = |symbol: char| {
        symbol.is_ascii_control()
            && !symbol.is_whitespace()
            && !matches!(symbol, '\u{1A}' | '\u{1B}')
    };
    let (at, symbol) =
        source.text().char_indices().take(1024).find(|&(_, symbol)| is_binary(symbol))?;
    Some(ParseError::new(Span::new(at, 1), Cause::Binary(symbol)))
}
