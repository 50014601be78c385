//! From a source file to a program, or to the compiler's complaint.

mod compilation;
mod java;
mod native;
mod python;
#[cfg(all(test, unix))]
mod tests;

use std::ops::ControlFlow;
use std::path::Path;

pub use compilation::CompileError;
use compilation::{Compilation, Stop, Variables};

use crate::error::Error;
use crate::language::Language;
use crate::program::Program;

/// What came of a source file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Build {
    /// It can be run. Its files are removed when the last clone of the program is dropped.
    Ready(Program),
    /// The compiler refused it.
    Failed(CompileError),
}

/// Builds `source` in a scratch folder, by its extension. Nothing is written beside it.
///
/// The crate's front page gives the flags, and the environment variables that change them.
///
/// # Errors
/// If the file cannot be read or is of no known language, its compiler is missing, or `go_on` breaks.
pub fn build(source: &Path, go_on: &dyn Fn() -> ControlFlow<()>) -> Result<Build, Error> {
    build_with(source, &|name| std::env::var_os(name), go_on)
}

fn build_with(
    source: &Path,
    variables: Variables<'_>,
    go_on: &dyn Fn() -> ControlFlow<()>,
) -> Result<Build, Error> {
    let language =
        Language::of(source).ok_or_else(|| Error::UnknownLanguage { path: source.to_owned() })?;
    let built = Compilation::open(source, variables, go_on).and_then(|compilation| {
        let program = match language {
            Language::C => native::build(&compilation, &native::C),
            Language::Cpp => native::build(&compilation, &native::CPP),
            Language::Rust => native::build(&compilation, &native::RUST),
            Language::Python => python::build(&compilation),
            Language::Java => java::build(&compilation),
        }?;
        Ok(program.built_in(compilation.into_folder(), language))
    });
    match built {
        Ok(program) => Ok(Build::Ready(program)),
        Err(Stop::Refused(error) | Stop::PastLimit(error)) => Ok(Build::Failed(error)),
        Err(Stop::Error(error)) => Err(error),
    }
}
