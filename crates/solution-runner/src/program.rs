use std::collections::BTreeSet;
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;

use crate::error::Error;
use crate::folder::Folder;
use crate::language::{BuildWarning, Language};
use crate::limits::Limits;
use crate::run::{Ending, Run};
use crate::supervise::supervise;

/// A command and its arguments, or a solution that was [built](crate::build). No shell reads them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Program {
    name: OsString,
    arguments: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// What it must read, besides the system's own folders.
    readable: Vec<PathBuf>,
    built: Option<Built>,
}

/// Keeps what the compiler made until the program's last clone is dropped.
#[derive(Debug, Clone)]
struct Built {
    language: Language,
    folder: Arc<TempDir>,
    warnings: Vec<BuildWarning>,
}

impl PartialEq for Built {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.folder, &other.folder)
    }
}

impl Eq for Built {}

impl Program {
    /// The program `name`, a path or one found on `PATH`.
    pub fn new(name: impl Into<OsString>) -> Self {
        Self {
            name: name.into(),
            arguments: Vec::new(),
            variables: Vec::new(),
            readable: Vec::new(),
            built: None,
        }
    }

    /// Adds arguments.
    #[must_use]
    pub fn args(mut self, arguments: impl IntoIterator<Item: Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub(crate) fn env(mut self, variable: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub(crate) fn reading(mut self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        self.readable.extend(paths.into_iter().map(|path| path.as_ref().to_owned()));
        self
    }

    pub(crate) fn built_in(
        self,
        folder: TempDir,
        language: Language,
        warnings: Vec<BuildWarning>,
    ) -> Self {
        Self { built: Some(Built { language, folder: Arc::new(folder), warnings }), ..self }
    }

    /// The language that it was built from, or `None` for a command.
    pub fn language(&self) -> Option<Language> {
        self.built.as_ref().map(|built| built.language)
    }

    /// What its build found doubtful. A command has none.
    pub fn warnings(&self) -> &[BuildWarning] {
        self.built.as_ref().map_or(&[], |built| &built.warnings)
    }

    /// The file that a run would execute, if there is one.
    pub fn executable(&self) -> Option<PathBuf> {
        which::which(&self.name).ok()
    }

    /// Every path that it may run or read: each word, also of a script for `sh -c`, as it stands and
    /// in each folder of `PATH`. Most will not exist.
    pub fn files_named(&self) -> Vec<PathBuf> {
        let words = || std::iter::once(&self.name).chain(&self.arguments);
        let inner = words().filter_map(|word| shlex::split(word.to_str()?)).flatten();
        let names: BTreeSet<_> =
            words().map(PathBuf::from).chain(inner.map(PathBuf::from)).collect();
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = std::iter::once(PathBuf::new()).chain(std::env::split_paths(&path));
        let paths = folders.flat_map(|folder| names.iter().map(move |name| folder.join(name)));
        Vec::from_iter(paths.collect::<BTreeSet<_>>())
    }

    /// Runs it on `input`. Several threads may do so at once.
    ///
    /// A command runs in our working folder. With named files it gets a scratch folder, as a built
    /// solution always does. `go_on` is asked every few milliseconds, on the calling thread.
    ///
    /// # Errors
    /// If it cannot be started, or `go_on` breaks. Either way nothing is left running.
    pub fn run(
        &self,
        input: &[u8],
        limits: &Limits,
        go_on: &dyn Fn() -> ControlFlow<()>,
    ) -> Result<Run, Error> {
        if self.built.is_none() && limits.files.is_none() {
            return supervise(self.command(), input, None, limits, go_on);
        }
        let mut folder = Folder::new(limits.files.as_ref(), input).map_err(Error::scratch)?;
        let is_java = self.language() == Some(Language::Java);
        let command = match self.built {
            Some(_) if is_java => self.java_command(limits),
            Some(_) => self.command(),
            None => folder.move_in(&self.name, &self.arguments),
        };
        let input = if limits.uses_streams() { input } else { &[] };
        let mut run = supervise(command, input, Some(&folder), limits, go_on)?;
        // Java keeps to the limit by itself, and throws when it cannot.
        if let (true, Ending::Crash(_), Some(most)) = (is_java, run.ending, limits.memory)
            && memchr::memmem::find(&run.errors, b"java.lang.OutOfMemoryError").is_some()
        {
            run.ending = Ending::MemoryLimit(most);
        }
        Ok(run)
    }

    /// Runs a compiler. It stays in our working folder, where the paths in the user's flags start.
    pub(crate) fn run_tool(
        &self,
        scratch: &Path,
        limits: &Limits,
        go_on: &dyn Fn() -> ControlFlow<()>,
    ) -> Result<Run, Error> {
        // A compiler that is killed leaves its temporary files behind.
        supervise(self.clone().env("TMPDIR", scratch).command(), &[], None, limits, go_on)
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments).envs(self.variables.clone());
        command
    }

    /// Java sizes its own stack and heap, and takes no stack above 1 GiB.
    fn java_command(&self, limits: &Limits) -> Command {
        let mut command = Command::new(&self.name);
        command.arg(format!("-Xss{}k", limits.stack().min(1 << 30) >> 10));
        command.args(limits.memory.map(|most| format!("-Xmx{}m", (most >> 20).clamp(8, 1 << 16))));
        command.args(&self.arguments);
        command
    }
}
