//! The one mistake that both problems share: using files in place of the standard streams.
//!
//! The proof is that the sample fails as it is run, and passes once the files are there.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use solution_runner::{Files, Limits};

use crate::diagnosis::mistake::Mistake;
use crate::diagnosis::prober::Prober;
use crate::making::input::Input;
use crate::making::size::Size;
use crate::running::rules::Rules;

const USES_FILES: Mistake = Mistake::new(
    "file-io",
    "It reads or writes a file, but a judge gives the input on standard input and takes the answer \
     from standard output. Remove the lines that open files, or judge it with `--files IN,OUT`.",
);
const IGNORES_FILES: Mistake = Mistake::new(
    "file-io",
    "It does not use the files that `--files` names. Open those very names, or leave the flag out.",
);

/// `texts` are the files that hold the solution, in which the names that it opens are looked for.
pub(crate) fn diagnose<I: Input>(prober: &Prober<'_>, texts: &[PathBuf]) -> Option<Mistake> {
    let sample = I::validated(I::FIXED.first()?.1, &Size::default())?;
    let failed = prober.attempt_under(&sample, &prober.rules.limits())?;
    failed.verdict.as_ref()?;
    let (mut names, streams) = (names_in(texts), Rules { files: None, ..prober.rules }.limits());
    // Each guess would cost a solution that only hangs its whole time.
    if !failed.timed_out() {
        // A command has so far run in our own folder, where nobody watched what it made.
        let watched =
            Files::new("unread", "unwritten").map(|files| streams.clone().files_or_streams(files));
        let watched = prober.attempt_under(&sample, &watched.ok()?)?;
        let made = watched.run.files_made().iter().filter_map(|name| name.to_str());
        names.extend(made.flat_map(|name| [name.into(), name.replace("out", "in")]));
        names.extend(["input.txt", "output.txt", "in.txt", "out.txt"].map(String::from));
        names.extend(["in", "out"].map(|ending| format!("{}.{ending}", I::NAME)));
    }
    let with_files = pairs(&names).into_iter().map(|files| streams.clone().files_or_streams(files));
    let passes =
        |limits: &Limits| prober.attempt_under(&sample, limits).map(|it| it.verdict.is_none());
    let mut ways = prober.rules.files.map(|_| streams.clone()).into_iter().chain(with_files);
    // Twice over, since a solution that errs at random could pass by luck.
    let way = ways.find(|way| passes(way) == Some(true))?;
    let is_steady =
        (0..2).all(|_| passes(&way) == Some(true) && passes(&prober.rules.limits()) == Some(false));
    is_steady.then_some(if prober.rules.files.is_some() { IGNORES_FILES } else { USES_FILES })
}

/// What looks like the name of a data file, in a source or in a built program.
fn names_in(texts: &[PathBuf]) -> Vec<String> {
    const MOST_BYTES: u64 = 8 << 20;
    const MOST_NAMES: usize = 6;
    let mut bytes = Vec::new();
    for file in texts.iter().filter(|path| path.is_file()).flat_map(File::open) {
        // What cannot be read only gives no hints.
        let _ = file.take(MOST_BYTES).read_to_end(&mut bytes);
    }
    let strings =
        bytes.split(|byte| b"\"'\0".contains(byte)).filter_map(|text| str::from_utf8(text).ok());
    let is_name = |text: &&str| {
        text.len() < 60
            && [".in", ".out", ".txt", ".ans", ".dat"].iter().any(|ending| text.ends_with(ending))
    };
    strings.filter(is_name).take(MOST_NAMES).map(String::from).collect()
}

/// Every name that may be an input's, with every name that may be an output's.
fn pairs(names: &[String]) -> Vec<Files> {
    const MOST_PAIRS: usize = 100;
    let inputs =
        names.iter().filter(|name| !name.contains("out")).map(String::as_str).chain(["unread"]);
    let outputs =
        names.iter().filter(|name| !name.ends_with(".in")).map(String::as_str).chain(["unwritten"]);
    let all = inputs
        .flat_map(|input| outputs.clone().filter_map(move |output| Files::new(input, output).ok()));
    let mut pairs = Vec::new();
    for files in all {
        if !pairs.contains(&files) && pairs.len() < MOST_PAIRS {
            pairs.push(files);
        }
    }
    pairs
}
