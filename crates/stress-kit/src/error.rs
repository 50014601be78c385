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
        "no input of shape `{shape}` was found at this size; it needs room for its traps or stones \
         to matter, so try leaving some sizes out"
    )]
    #[non_exhaustive]
    NotFound {
        /// The shape's name.
        shape: &'static str,
    },
    /// A version's largest inputs would take our own solver too long, or too much memory.
    #[error("these limits are out of the solver's reach: {cause}")]
    #[non_exhaustive]
    OutOfReach {
        /// What is too large, and what would do.
        cause: String,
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
    /// A test's text is not an input of the problem.
    #[error(transparent)]
    Input(#[from] input_parser::ParseError),
    /// A solution could not be built or set up, through no fault of its own.
    #[error(transparent)]
    Runner(solution_runner::Error),
    /// What was given as a class is a file, or an empty folder.
    #[error("{path} {cause}; a class is a folder with a folder or a source for each student")]
    #[non_exhaustive]
    NoClass {
        /// What was given.
        path: String,
        /// What is wrong with it.
        cause: &'static str,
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

impl From<solution_runner::Error> for Error {
    fn from(error: solution_runner::Error) -> Self {
        match error {
            solution_runner::Error::Run { program, cause, .. } => Self::Run { program, cause },
            solution_runner::Error::Cancelled => Self::Cancelled,
            other => Self::Runner(other),
        }
    }
}
