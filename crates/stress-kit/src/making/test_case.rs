use std::path::Path;

use play_report::escape_path;

use crate::making::expected::Expected;

/// An input and its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TestCase {
    kind: String,
    /// The file that it was read from, if any.
    pub(crate) file: Option<String>,
    input: String,
    answer: String,
    expected: Expected,
}

/// The kind of the statements' own tests.
pub(crate) const SAMPLE: &str = "sample";

impl TestCase {
    pub(crate) fn new(kind: &str, input: String, expected: Expected) -> Self {
        Self { kind: kind.into(), file: None, input, answer: expected.to_string(), expected }
    }

    /// Its kind is the file's name less its numbers, or else its folder's: `07-cycle.in` is a `cycle`.
    pub(crate) fn of_file(file: &Path, input: String, expected: Expected) -> Self {
        let names = file.ancestors().filter_map(Path::file_stem).map(|name| name.to_string_lossy());
        let bare =
            names.map(|name| name.trim_matches(|symbol: char| !symbol.is_alphabetic()).to_owned());
        let kind = bare.take(2).find(|name| !name.is_empty()).unwrap_or_else(|| "test".into());
        Self { file: Some(escape_path(file)), ..Self::new(&kind, input, expected) }
    }

    /// What outputs are held against.
    pub fn expected(&self) -> &Expected {
        &self.expected
    }

    /// What it is for, such as `cycle` or `no-exit`. Several tests may be of one kind.
    pub fn kind(&self) -> &str {
        &self.kind
    }

    /// Whether it is one to show in a statement.
    pub fn is_sample(&self) -> bool {
        self.kind == SAMPLE
    }

    /// The text of the input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The text of the answer.
    pub fn answer(&self) -> &str {
        &self.answer
    }
}
