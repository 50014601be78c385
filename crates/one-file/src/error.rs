use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("expected one file\n\n{0}")]
    Usage(&'static str),
    #[error("could not read {0:?}: {1}")]
    Read(PathBuf, io::Error),
    #[error("{path:?}, line {line}, column {column}: {cause}")]
    Source { path: PathBuf, line: usize, column: usize, cause: syn::Error },
    #[error(
        "the file would be {bytes} bytes, {ours} of them from state-encoding; the limit is {most}"
    )]
    TooLong { bytes: usize, ours: usize, most: usize },
    #[error("could not write the file: {0}")]
    Write(io::Error),
}

impl Error {
    pub(crate) fn in_source(path: &Path, cause: syn::Error) -> Self {
        let start = cause.span().start();
        Self::Source { path: path.into(), line: start.line, column: start.column + 1, cause }
    }
}
