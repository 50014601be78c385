use std::ffi::OsString;
use std::path::PathBuf;

use solution_runner::{Build, build};

use crate::error::Error;
use crate::progress::Watch;
use crate::running::verdict::Verdict;

/// A command and its arguments. No shell reads them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Program(pub(crate) solution_runner::Program);

impl Program {
    /// The program `name`, a path or one found on `PATH`.
    pub fn new(name: impl Into<OsString>) -> Self {
        Self(solution_runner::Program::new(name))
    }

    /// Adds arguments.
    #[must_use]
    pub fn args(self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        Self(self.0.args(arguments))
    }
}

/// What is judged: a source file, or a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    name: String,
    form: Form,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Form {
    Source(PathBuf),
    Command(solution_runner::Program),
}

impl Solution {
    /// A source file, which is built by its extension in a scratch folder.
    pub fn source(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { name: path.to_string_lossy().into(), form: Form::Source(path) }
    }

    /// A command, which reports call by this `name`.
    pub fn command(name: impl Into<String>, program: Program) -> Self {
        Self { name: name.into(), form: Form::Command(program.0) }
    }

    /// What reports call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The files that may hold it, which a caller should take care not to overwrite.
    pub fn files(&self) -> Vec<PathBuf> {
        match &self.form {
            Form::Source(path) => vec![path.clone()],
            Form::Command(program) => program.files_named(),
        }
    }

    /// The program to run, or the verdict on a source that does not compile.
    pub(crate) fn build(
        &self,
        watch: Watch<'_>,
    ) -> Result<Result<solution_runner::Program, Verdict>, Error> {
        Ok(match &self.form {
            Form::Command(program) => Ok(program.clone()),
            Form::Source(path) => match build(path, &|| watch.go_on())? {
                Build::Ready(program) => Ok(program),
                Build::Failed(error) => Err(Verdict::CompileError(error.to_string())),
            },
        })
    }
}
