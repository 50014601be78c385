use std::ffi::OsString;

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
