//! The scratch working folder of one run.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Component, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::limits::{Files, Limits};
use crate::system;

const MOST_FILES_LISTED: usize = 64;

pub(crate) fn scratch_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("solution-").tempdir()
}

pub(crate) struct Folder {
    scratch: TempDir,
    output: Option<PathBuf>,
    /// The names that are no news if the solution leaves them here.
    expected: Vec<OsString>,
}

impl Folder {
    pub(crate) fn new(files: Option<&Files>, input: &[u8]) -> io::Result<Self> {
        let mut folder = Self { scratch: scratch_folder()?, output: None, expected: Vec::new() };
        if let Some(files) = files {
            fs::write(folder.path().join(files.input()), input)?;
            folder.output = Some(folder.path().join(files.output()));
            folder.expected = vec![files.input().into(), files.output().into()];
        }
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        self.scratch.path()
    }

    /// Makes a command that was typed in our working folder mean the same in this one.
    pub(crate) fn move_in(&mut self, name: &OsStr, arguments: &[OsString]) -> Command {
        let found = which::which(name).unwrap_or_else(|_| name.into());
        let mut command = Command::new(if found.exists() { absolute(&found) } else { found });
        for argument in arguments {
            // An argument may be a script or an option with paths in it: `./a.out -x`, `--in=lib`.
            let text = argument.to_string_lossy();
            for word in text.split(|c: char| c.is_whitespace() || "=:;&|<>()'\"".contains(c)) {
                self.link(word.as_ref());
            }
            let path = Path::new(argument);
            let stays = self.expected.contains(argument) || self.link(path) || !path.exists();
            command.arg(if stays { path.to_owned() } else { absolute(path) });
        }
        // `java Main` looks in the working folder without naming a path.
        if std::env::var_os("CLASSPATH").is_none() {
            command.env("CLASSPATH", absolute(".".as_ref()));
        }
        command
    }

    /// Links what `path` starts with into this folder, and says whether `path` now works here.
    /// That is safer than rewriting a word, which may only happen to be a file's name.
    fn link(&mut self, path: &Path) -> bool {
        let first = path.components().find(|part| *part != Component::CurDir);
        let Some(Component::Normal(name)) = first else { return false };
        if self.expected.iter().any(|known| known == name) {
            return true;
        }
        if path.exists() && system::link(&absolute(name.as_ref()), &self.path().join(name)) {
            self.expected.push(name.to_owned());
            return true;
        }
        false
    }

    pub(crate) fn has_too_much_output(&self) -> bool {
        let size = self.output.as_ref().and_then(|path| fs::metadata(path).ok());
        size.is_some_and(|size| size.len() > Limits::MOST_OUTPUT as u64)
    }

    /// `None` if the output is not a named file. One that was never written is empty.
    pub(crate) fn output(&self) -> Option<Vec<u8>> {
        let (path, mut bytes) = (self.output.as_ref()?, Vec::new());
        // Opening a pipe of that name would never return.
        if path.is_file() {
            let most = Limits::MOST_OUTPUT as u64 + 1;
            let _ = File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
        }
        Some(bytes)
    }

    pub(crate) fn files_made(&self) -> Vec<OsString> {
        let entries = fs::read_dir(self.path()).into_iter().flatten().flatten();
        let names = entries.map(|entry| entry.file_name());
        let mut made: Vec<_> =
            names.filter(|name| !self.expected.contains(name)).take(MOST_FILES_LISTED).collect();
        made.sort();
        made
    }
}

fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.to_owned())
}
