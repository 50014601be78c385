//! Reads someone's own tests.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use solution_runner::find_files;
use stress_kit::{Error, TestCase, Version};

use crate::diagnostic::{self, name_of};
use crate::fault::Fault;
use crate::input::Input;
use crate::progress::Meter;

/// Every `.in` file below `folder`. Answers are computed, and those beside the inputs only checked.
pub(crate) fn read(folder: &Path, version: &Version) -> Result<Vec<TestCase>, Fault> {
    let (found, meter) = (find_files(folder).collect::<Result<Vec<_>, _>>(), Meter::new());
    let mut files = found.map_err(Error::from)?;
    files.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")));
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
