use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::contents::Contents;
use crate::error::Error;
use crate::formats::Format;
use crate::limits::InputLimits;
use crate::test::Test;

/// All the files of a package, in memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Package {
    files: BTreeMap<String, String>,
}

impl Package {
    /// The most tests, samples included. Hydro takes 100 files and 60 s of limits for a problem.
    pub const MOST_TESTS: usize = 45;

    /// Lays `tests` out: samples first, then by subtask, and otherwise in the order given.
    ///
    /// # Errors
    /// If [`InputLimits::check_reach`] fails, a test is not valid, there are too many or only samples,
    /// or fair time limits would add up to more than Hydro allows.
    pub fn new(limits: &InputLimits, format: Format, tests: &[Test]) -> Result<Self, Error> {
        if tests.len() > Self::MOST_TESTS || tests.iter().all(|test| test.is_sample) {
            return Err(Error::TestCount { most: Self::MOST_TESTS });
        }
        let files = format.files(&Contents::new(limits.describe(tests)?, tests))?;
        Ok(Self { files: files.into_iter().collect() })
    }

    /// Each file's path and text, sorted by path. A path is relative, ASCII, and parted by `/`.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// The same files as a zip archive, uncompressed and with fixed dates.
    ///
    /// # Errors
    /// If they are too large for one.
    pub fn to_zip(&self) -> Result<Vec<u8>, Error> {
        self.write_zip().map_err(|error| Error::Zip { cause: error.to_string() })
    }

    fn write_zip(&self) -> ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::default())
            .unix_permissions(0o644);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in self.files() {
            archive.start_file(path, options)?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    }
}
