use std::io;

/// Why there is no input, or no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The problem has no shape of that name.
    #[error("there is no shape {name:?}; the shapes are {known}")]
    #[non_exhaustive]
    UnknownShape {
        /// The name given.
        name: String,
        /// The problem's shapes.
        known: String,
    },
    /// A size belongs to the other problem.
    #[error("`{name}` is a size of the other problem")]
    #[non_exhaustive]
    ForeignSize {
        /// Which size.
        name: &'static str,
    },
    /// A size is past the supported limits.
    #[error("`{name}` must be from {least} to {most}")]
    #[non_exhaustive]
    SizeOutOfRange {
        /// Which size.
        name: &'static str,
        /// Its lowest value.
        least: u64,
        /// Its highest value.
        most: u64,
    },
    /// The sizes together could make an input that is too large to read.
    #[error("an input of this size could pass the limit of {} MiB", input_parser::Source::MAX_BYTES >> 20)]
    TooLarge,
    /// A shape that is found by search has no input of this size, or none turned up.
    #[error(
        "no input of shape `{shape}` was found at this size; it suits small sizes, so try leaving them out"
    )]
    #[non_exhaustive]
    NotFound {
        /// The shape's name.
        shape: &'static str,
    },
    /// The program could not be started, or waited for.
    #[error("could not run {program:?}: {cause}")]
    #[non_exhaustive]
    Run {
        /// Its name.
        program: String,
        /// The system's reason.
        cause: io::Error,
    },
    /// The progress callback asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// The gems solver failed.
    #[error(transparent)]
    Gems(#[from] gems_solver::SolveError),
    /// The maze solver failed.
    #[error(transparent)]
    Maze(#[from] maze_solver::SolveError),
}
