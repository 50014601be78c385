//! Reads someone's own tests.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use stress_kit::{Error, TestCase, Version};
use walkdir::{DirEntry, WalkDir};

use crate::diagnostic::{self, name_of};
use crate::fault::Fault;
use crate::input::Input;
use crate::progress::Meter;

/// Every `.in` file below `folder`. Answers are computed, and those beside the inputs only checked.
pub(crate) fn read(folder: &Path, version: &Version) -> Result<Vec<TestCase>, Fault> {
    let (files, meter) = (inputs_below(folder)?, Meter::new());
    if files.is_empty() {
        return Err(Fault::Message(format!("there is no .in file below {}", name_of(folder))));
    }
    let read = |(done, file): (usize, &PathBuf)| {
        let show = |_| meter.show(done as f64, files.len() as f64);
        let (test, doubts) = read_one(file, version, &show)?;
        meter.clear();
        doubts.iter().for_each(|doubt| diagnostic::warn(doubt));
        Ok(test)
    };
    files.iter().enumerate().map(read).collect()
}

fn inputs_below(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    // Numbers are padded, so that test 2 comes before test 10.
    let padded = |entry: &DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        let parts = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        Vec::from_iter(parts.map(|part| {
            (if part[0].is_ascii_digit() { part.len() } else { usize::MAX }, part.to_vec())
        }))
    };
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_key(padded).into_iter().filter_entry(is_shown) {
        let path = entry.map(DirEntry::into_path).map_err(|error| {
            let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
            Fault::Message(format!(
                "could not read {}: {cause}",
                name_of(error.path().unwrap_or(folder))
            ))
        })?;
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
            && !path.is_dir()
        {
            files.push(path);
        }
    }
    Ok(files)
}

/// The test, and what is doubtful about its files.
fn read_one(
    file: &Path,
    version: &Version,
    show: &(dyn Fn(stress_kit::Progress) -> ControlFlow<()> + Sync),
) -> Result<(TestCase, Vec<String>), Fault> {
    let input = Input::read(file)?;
    let source = input.source()?;
    let test = version.read_test(file, &source, show).map_err(|error| match error {
        Error::Input(error) => input.fault(&source, &error),
        error => Fault::Message(format!("{}: {error}", input.name)),
    })?;
    let mut doubts = Vec::new();
    let tidy = input_parser::Source::decode(test.input().as_bytes());
    if let Some(violation) = tidy.ok().and_then(|tidy| version.validate(&tidy).err()) {
        doubts.push(format!(
            "{} is past the limits, so a right solution may fail it: {violation}",
            input.name
        ));
    }
    for path in ["out", "ans"]
        .map(|ending| file.with_extension(ending))
        .iter()
        .filter(|path| path.is_file())
    {
        let answer = Input::read(path)?;
        if let Err(mismatch) = test.expected().compare(&answer.bytes) {
            doubts
                .push(format!("{} is wrong, so the right answer is used: {mismatch}", answer.name));
        }
    }
    Ok((test, doubts))
}
