use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::contents::Contents;
use crate::error::Error;
use crate::formats::Format;
use crate::limits::InputLimits;
use crate::older;
use crate::test::Test;

/// All the files of a package, in memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Package {
    files: BTreeMap<String, String>,
    warnings: Vec<String>,
}

impl Package {
    /// The most tests, samples included. Hydro takes 100 files and 60 s of limits for a problem.
    pub const MOST_TESTS: usize = 45;

    /// Lays `tests` out: samples first, then by subtask, and otherwise in the order given.
    ///
    /// # Errors
    /// If [`InputLimits::check_reach`] fails, a test is not valid, or there are too many or only
    /// samples.
    pub fn new(limits: &InputLimits, format: Format, tests: &[Test]) -> Result<Self, Error> {
        if tests.len() > Self::MOST_TESTS || tests.iter().all(|test| test.is_sample) {
            return Err(Error::TestCount { most: Self::MOST_TESTS });
        }
        let (files, warnings) = format.lay_out(&Contents::new(limits.describe(tests)?, tests));
        // The sources and statements have the line ends of the checkout that we were built from.
        let with_lf = |(path, text): (_, String)| (path, text.replace("\r\n", "\n"));
        Ok(Self { files: files.into_iter().map(with_lf).collect(), warnings })
    }

    /// Where the judge's default settings fall short, each with the setting to raise.
    pub fn warnings(&self) -> impl ExactSizeIterator<Item = &str> {
        self.warnings.iter().map(String::as_str)
    }

    /// Each file's path and text, sorted by path. A path is relative, ASCII, and parted by `/`.
    /// Lines end in LF.
    pub fn files(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// Whether an older package left this file, so that it should go when this one is written over
    /// that: a suite's test that lies where the new tests go, or another file of ours
    /// that would get in this one's way.
    ///
    /// `path` is written as in [`files`](Self::files). `start` is the file's first 100 bytes or more.
    pub fn supersedes(&self, path: &str, start: &[u8]) -> bool {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let is_beside = |ours: &&String| ours.rsplit_once('/').unwrap_or_default().0 == folder;
        let neighbours: Vec<_> = self.files.keys().filter(is_beside).collect();
        let is_older = if neighbours.iter().any(|ours| ours.ends_with(".in")) {
            older::is_suite_test(name, Self::MOST_TESTS)
        } else {
            !neighbours.is_empty() && older::is_obstacle(path, start)
        };
        is_older && !self.files.contains_key(path)
    }

    /// The same files as a zip archive: uncompressed, and with nothing of the day or the system.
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
            .system(System::Unix)
            .unix_permissions(0o644);
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in self.files() {
            archive.start_file(path, options)?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    }
}
