//! What every language's build needs: the source, a scratch folder, and a way to run its tools.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs, io};

use tempfile::TempDir;

use crate::error::Error;
use crate::folder::scratch_folder;
use crate::limits::Limits;
use crate::program::Program;
use crate::run::{Ending, Run};
use crate::supervise::supervise;

const MOST_SOURCE: u64 = 16 << 20;
const MOST_SECONDS: u64 = 60;
const MOST_GIBIBYTES: u64 = 4;
const LINES_SHOWN: usize = 12;

/// The first lines of a compiler's complaint. They may quote the source, control characters and all.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CompileError(String);

impl CompileError {
    /// The lines, with no line break after the last.
    pub fn message(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CompileError {}

/// Why a build gave no program.
pub(super) enum Stop {
    Refused(CompileError),
    /// Unlike a refusal, this is not worth another try with other flags.
    PastLimit(CompileError),
    Error(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// A compiler or an interpreter.
pub(super) struct Tool {
    pub(super) variable: &'static str,
    /// Tried in order, if the variable is not set.
    pub(super) names: &'static [&'static str],
    pub(super) install: &'static str,
}

/// Looks up an environment variable.
pub(super) type Variables<'a> = &'a dyn Fn(&str) -> Option<OsString>;

pub(super) struct Compilation<'a> {
    pub(super) source: &'a Path,
    pub(super) text: Vec<u8>,
    folder: TempDir,
    variables: Variables<'a>,
    go_on: &'a dyn Fn() -> ControlFlow<()>,
}

impl<'a> Compilation<'a> {
    pub(super) fn open(
        source: &'a Path,
        variables: Variables<'a>,
        go_on: &'a dyn Fn() -> ControlFlow<()>,
    ) -> Result<Self, Stop> {
        let unread = |cause| Error::Read { path: source.to_owned(), cause };
        let file = fs::metadata(source).map_err(unread)?;
        if !file.is_file() {
            return Err(unread(io::Error::other("it is not a regular file")).into());
        }
        if file.len() > MOST_SOURCE {
            let message = format!("the source is larger than {} MiB", MOST_SOURCE >> 20);
            return Err(Stop::PastLimit(CompileError(message)));
        }
        let text = fs::read(source).map_err(unread)?;
        let folder = scratch_folder().map_err(Error::scratch)?;
        Ok(Self { source, text, folder, variables, go_on })
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn into_folder(self) -> TempDir {
        self.folder
    }

    pub(super) fn write(&self, name: &str, text: &[u8]) -> Result<PathBuf, Error> {
        let path = self.folder().join(name);
        fs::write(&path, text).map(|()| path).map_err(Error::scratch)
    }

    /// A variable's words, split as a shell would.
    pub(super) fn words(&self, variable: &'static str) -> Result<Vec<String>, Error> {
        let value = (self.variables)(variable).unwrap_or_default();
        value.to_str().and_then(shlex::split).ok_or(Error::BadVariable { variable })
    }

    /// The variable may be a path with spaces in it, or several words such as `ccache g++`.
    pub(super) fn find(&self, tool: &Tool) -> Result<Program, Error> {
        let find = |name: &std::ffi::OsStr| path::absolute(which::which(name).ok()?).ok();
        if let Some(path) = (self.variables)(tool.variable).and_then(|whole| find(&whole)) {
            return Ok(Program::new(path));
        }
        let words = self.words(tool.variable)?;
        let names = words.first().map_or(tool.names.to_vec(), |name| vec![name.as_str()]);
        match names.iter().find_map(|name| find(name.as_ref())) {
            Some(path) => Ok(Program::new(path).args(words.iter().skip(1))),
            None => Err(Error::MissingCompiler {
                tool: names[0].to_owned(),
                install: tool.install,
                variable: tool.variable,
            }),
        }
    }

    /// Runs a compiler on `file`, which is the source or a copy. It stays in our working folder,
    /// where the paths in the user's flags start.
    pub(super) fn compile(&self, compiler: &Program, file: &Path) -> Result<Run, Stop> {
        let mut command = compiler.command();
        // A compiler that is killed leaves its temporary files behind.
        command.env("TMPDIR", self.folder());
        let limits =
            Limits::new().cpu_time(Duration::from_secs(MOST_SECONDS)).memory(MOST_GIBIBYTES << 30);
        let run = supervise(command, &[], None, &limits, self.go_on)?;
        let used = match run.ending {
            Ending::Finished => return Ok(run),
            Ending::Crash(status) => {
                let said = [run.errors(), run.output()].concat();
                let said = String::from_utf8_lossy(&said)
                    .replace(&*file.to_string_lossy(), &self.source.to_string_lossy());
                let lines: Vec<_> = said.trim().lines().take(LINES_SHOWN).collect();
                return Err(Stop::Refused(CompileError(match lines[..] {
                    [] => format!("the compiler said nothing, and ended with {status}"),
                    _ => lines.join("\n"),
                })));
            }
            Ending::CpuLimit(_) | Ending::WallClockLimit(_) => format!("{MOST_SECONDS} s"),
            Ending::MemoryLimit(_) => format!("{MOST_GIBIBYTES} GiB"),
            Ending::OutputLimit => "its share of output".to_owned(),
        };
        Err(Stop::PastLimit(CompileError(format!("the compiler used more than {used}"))))
    }
}
