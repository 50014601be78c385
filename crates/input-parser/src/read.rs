use gems_solver::Game;
use maze_solver::Maze;

use crate::error::{ParseError, Warning, Warnings};
use crate::format::{self, Format, recognise};
use crate::gems::limits::GemsLimits;
use crate::gems::list::GameList;
use crate::gems::read::Gems;
use crate::layout::Layout;
use crate::maze::limits::MazeLimits;
use crate::maze::read::TrapMaze;
use crate::source::Source;

/// What was read, and what was odd about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Parsed<T> {
    value: T,
    warnings: Vec<Warning>,
}

impl<T> Parsed<T> {
    /// The warnings, in the order of the text. There are never more than a dozen or so.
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
    read_game_list(source).map(unpacked)
}

/// Like [`read_gems`], in far less memory if the games are many and small.
///
/// # Errors
/// At the first thing that is malformed, ambiguous or past a supported limit.
pub fn read_game_list(source: &Source<'_>) -> Result<Parsed<GameList>, ParseError> {
    parse::<Gems>(source, &Layout::loose(), &GemsLimits::SUPPORTED)
}

fn unpacked(Parsed { value, warnings }: Parsed<GameList>) -> Parsed<Vec<Game>> {
    Parsed { value: value.iter().collect(), warnings }
}

/// Reads a maze, however it is spaced.
///
/// # Errors
/// At the first thing that is malformed, ambiguous or past a supported limit.
pub fn read_maze(source: &Source<'_>) -> Result<Parsed<Maze>, ParseError> {
    parse::<TrapMaze>(source, &Layout::loose(), &MazeLimits::SUPPORTED)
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
    parse::<Gems>(source, &Layout::Exact, limits).map(unpacked)
}

/// Like [`validate_maze`], under the limits of a harder version. The supported limits hold too.
///
/// # Errors
/// At the first violation.
pub fn validate_maze_within(
    source: &Source<'_>,
    limits: &MazeLimits,
) -> Result<Parsed<Maze>, ParseError> {
    parse::<TrapMaze>(source, &Layout::Exact, limits)
}

/// Every problem, for telling a user who has named the wrong one.
const RECOGNISERS: [fn(&str) -> Option<&'static str>; 2] =
    [recognise::<Gems>, recognise::<TrapMaze>];

fn parse<F: Format>(
    source: &Source<'_>,
    layout: &Layout,
    limits: &F::Limits,
) -> Result<Parsed<F::Model>, ParseError> {
    let text = source.text();
    let mut warnings = Warnings::about(text);
    let refusal = match format::read::<F>(source, layout, limits, &mut warnings) {
        Ok(value) => return Ok(Parsed { value, warnings: warnings.into_list() }),
        Err(refusal) => refusal,
    };
    if let Some(binary) = format::binary(text) {
        return Err(binary.locate_in(text));
    }
    let mut resembled = RECOGNISERS.iter().filter_map(|recognise| recognise(text));
    let refusal = match resembled.find(|&name| name != F::NAME) {
        Some(other) => refusal
            .without_earlier()
            .with_hint(format_args!("this looks like an input for `{other}`, not `{}`", F::NAME)),
        None => refusal,
    };
    Err(refusal.locate_in(text))
}
