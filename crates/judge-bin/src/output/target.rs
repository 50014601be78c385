//! One file to write.

use std::io;
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::staging::{Staging, try_beside, write_through};
use crate::fault::Fault;

/// A path that was found writable before the work began.
pub(crate) struct Target {
    path: PathBuf,
    sources: Vec<PathBuf>,
}

impl Target {
    /// `sources` are the files that the command reads, which it must not replace.
    pub(crate) fn new(path: &Path, sources: Vec<PathBuf>) -> Result<Self, Fault> {
        let check = || {
            if path == Path::new("-") {
                return Err(io::Error::other("standard output holds the report; name a file"));
            }
            match Destination::of(path, &sources)? {
                Destination::File { path, .. } => try_beside(&path),
                Destination::Stream(_) | Destination::Device => Ok(()),
            }
        };
        check().map_err(|error| Fault::unwritable(path, &error))?;
        Ok(Self { path: path.to_owned(), sources })
    }

    pub(crate) fn save(&self, bytes: &[u8]) -> Result<(), Fault> {
        let unwritable = |error| Fault::unwritable(&self.path, &error);
        // Looked at afresh, since the work may have been long.
        match Destination::of(&self.path, &self.sources).map_err(unwritable)? {
            Destination::File { path, permissions } => {
                let mut staging = Staging::new()?;
                staging.add_file(path, permissions, bytes).map_err(unwritable)?;
                staging.commit()
            }
            other => write_through(&other, &self.path, bytes).map_err(unwritable),
        }
    }
}
