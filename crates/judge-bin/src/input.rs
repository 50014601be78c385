//! Reads an input whole, from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use input_parser::{ParseError, Parsed, Source, TooLarge, Warning};

use crate::diagnostic;
use crate::fault::Fault;

pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Input {
    /// `-` is standard input.
    pub(crate) fn read(path: &Path) -> Result<Self, Fault> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "<stdin>".into() } else { diagnostic::name_of(path) };
        let bytes = if is_stdin { read_stdin() } else { read_file(path) };
        match bytes {
            Ok(bytes) => Ok(Self { name, bytes }),
            // Windows allows no wildcard in a name, so this one matched nothing.
            Err(_) if cfg!(windows) && name.contains('*') => {
                Err(Fault::Message(format!("no file matches {name}")))
            }
            Err(error) => Err(Fault::Message(format!("could not read {name}: {error}"))),
        }
    }

    /// The model, and the warnings ready to print.
    pub(crate) fn parse_quietly<T>(
        &self,
        read: fn(&Source<'_>) -> Result<Parsed<T>, ParseError>,
    ) -> Result<(T, String), Fault> {
        let source = self.source()?;
        let parsed = read(&source).map_err(|error| self.fault(&source, &error))?;
        let warnings = self.warnings(&source, parsed.warnings());
        Ok((parsed.into_value(), warnings))
    }

    /// The model, with the warnings printed.
    pub(crate) fn parse<T>(
        self,
        read: fn(&Source<'_>) -> Result<Parsed<T>, ParseError>,
    ) -> Result<T, Fault> {
        let (model, warnings) = self.parse_quietly(read)?;
        diagnostic::print(&warnings);
        Ok(model)
    }

    pub(crate) fn source(&self) -> Result<Source<'_>, Fault> {
        Source::decode(&self.bytes)
            .map_err(|error| Fault::Message(format!("could not read {}: {error}", self.name)))
    }

    pub(crate) fn warnings(&self, source: &Source<'_>, warnings: &[Warning]) -> String {
        warnings.iter().map(|warning| diagnostic::warning(&self.name, source, warning)).collect()
    }

    pub(crate) fn fault(&self, source: &Source<'_>, error: &ParseError) -> Fault {
        Fault::Rendered(diagnostic::error(&self.name, source, error))
    }
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        diagnostic::print(&format!(
            "Type or paste the input, then press {keys} on an empty line.\n"
        ));
    }
    read_capped(io::stdin().lock())
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > Source::MAX_BYTES as u64 {
        return Err(io::Error::other(TooLarge::default()));
    }
    read_capped(file)
}

/// One byte past the cap is enough to know that it was passed.
fn read_capped(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(Source::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
