use input_parser::{ParseError, Parsed, Source};

use crate::error::Error;

const LONGEST_NAME: usize = 60;

/// An input, its answer, and a name that says what it is for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Test {
    pub(crate) name: String,
    pub(crate) input: String,
    pub(crate) answer: String,
    pub(crate) is_sample: bool,
}

impl Test {
    /// A secret test. Several may share a name, since each file's name starts with a number.
    ///
    /// Of the name, only ASCII letters and digits are kept, in lower case and joined by dashes. The
    /// answer is taken on trust. Judges compare it as text, so it should not be a rounding tie.
    pub fn new(name: &str, input: impl Into<String>, answer: impl Into<String>) -> Self {
        let words =
            name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
        name.truncate(LONGEST_NAME);
        let name = if name.is_empty() { "test".to_owned() } else { name };
        Self { name, input: input.into(), answer: answer.into(), is_sample: false }
    }

    /// Whether the statement shows it.
    #[must_use]
    pub fn sample(self, is_sample: bool) -> Self {
        Self { is_sample, ..self }
    }
}

/// What `validate` reads from each test's input.
pub(crate) fn read_all<T>(
    tests: &[Test],
    validate: impl Fn(&Source<'_>) -> Result<Parsed<T>, ParseError>,
) -> Result<Vec<T>, Error> {
    let read = |(test, number): (&Test, usize)| {
        let invalid = |cause| Error::InvalidTest { number, name: test.name.clone(), cause };
        let source =
            Source::decode(test.input.as_bytes()).map_err(|error| invalid(error.to_string()))?;
        let parsed = validate(&source).map(Parsed::into_value);
        parsed.map_err(|error| invalid(format!("{}: {error}", source.locate(error.span()))))
    };
    tests.iter().zip(1..).map(read).collect()
}
