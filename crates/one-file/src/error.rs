use std::io;
use std::path::{Path, PathBuf};

/// Codeforces' limit on a source.
pub(crate) const MOST_BYTES: usize = 64 << 10;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("expected one file\n\n{0}")]
    Usage(&'static str),
    #[error("could not read {0:?}: {1}")]
    Read(PathBuf, io::Error),
    #[error("{path:?}, line {line}, column {column}: {cause}")]
    Source { path: PathBuf, line: usize, column: usize, cause: syn::Error },
    #[error("`{0}` failed: {1}")]
    Command(&'static str, String),
    #[error(
        "the solution is in no project that depends on state-encoding; add it with `cargo add`"
    )]
    NoDependency,
    #[error(
        "the locked version of state-encoding cannot do without the crate `{0}` here; \
         run `cargo update state-encoding`, or `cargo add {0}` if your judge has it"
    )]
    TooOld(String),
    #[error("`as_bitslice` needs the crate `bitvec`; run `cargo add bitvec` if your judge has it")]
    BitSlice,
    #[error(
        "the package's own library `{0}` is not bundled; reach its files with `mod` or `#[path]`"
    )]
    OwnLibrary(String),
    #[error("the file would not build alone:\n{0}")]
    DoesNotBuild(String),
    #[error(
        "the file would be {bytes} bytes, {ours} of them from state-encoding; \
         the limit is {MOST_BYTES}"
    )]
    TooLong { bytes: usize, ours: usize },
    #[error("with {0:?} the solution alone is too long; the limit is {MOST_BYTES} bytes")]
    SolutionTooLong(PathBuf),
    #[error("could not write the file: {0}")]
    Write(io::Error),
}

impl Error {
    pub(crate) fn in_source(path: &Path, cause: syn::Error) -> Self {
        let start = cause.span().start();
        Self::Source { path: path.into(), line: start.line, column: start.column + 1, cause }
    }
}
