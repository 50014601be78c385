use std::ffi::OsString;
use std::path::{Path, PathBuf};

use play_report::escape_path;
use solution_runner::{Build, build_for};

use crate::error::Error;
use crate::progress::Watch;
use crate::running::rules::Rules;
use crate::running::verdict::Verdict;

/// The program to run, or the verdict on a source that does not compile.
pub(crate) type Built = Result<solution_runner::Program, Verdict>;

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
    /// `own` is the folder, or the one file, that its build may use.
    Source {
        path: PathBuf,
        own: PathBuf,
    },
    Command(solution_runner::Program),
}

impl Solution {
    /// A source file, which is built by its extension in a scratch folder.
    pub fn source(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        Self::source_within(&path, folder.unwrap_or(Path::new(".")), escape_path(&path))
    }

    pub(crate) fn source_within(path: &Path, own: &Path, name: String) -> Self {
        Self { name, form: Form::Source { path: path.into(), own: own.into() } }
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
            Form::Source { path, .. } => vec![path.clone()],
            Form::Command(program) => program.files_named(),
        }
    }

    pub(crate) fn build(&self, rules: Rules<'_>, watch: Watch<'_>) -> Result<Built, Error> {
        Ok(match &self.form {
            Form::Command(program) => Ok(program.clone()),
            Form::Source { path, own } => {
                match build_for(path, own, &rules.limits(), &|| watch.go_on())? {
                    Build::Ready(program) => Ok(program),
                    Build::Failed(error) => Err(Verdict::CompileError(error.to_string())),
                }
            }
        })
    }
}
