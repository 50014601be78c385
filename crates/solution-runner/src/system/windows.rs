//! Windows. Only the first process is killed, and what it used is known only once it is over.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

pub(crate) use tempfile::tempfile as input_file;
use wait4::{ResUse, Wait4};

use crate::run::Usage;

/// A child, and the files that stand in for its pipes, since reading a pipe would block.
pub(crate) struct Group(Child, [File; 2]);

impl Group {
    pub(crate) fn spawn(mut command: Command, _: u64) -> io::Result<Self> {
        let (output, errors) = (tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?);
        let ours = [output.reopen()?, errors.reopen()?];
        Ok(Self(command.stdout(output.into_file()).stderr(errors.into_file()).spawn()?, ours))
    }

    pub(crate) fn limit_files(&self) {}

    pub(crate) fn usage(&mut self) -> Option<Usage> {
        None
    }

    pub(crate) fn wait(&mut self, most: Duration) {
        std::thread::sleep(most);
    }

    pub(crate) fn read(&mut self, keepers: [&mut dyn FnMut(&[u8]); 2]) {
        for (file, keep) in self.1.iter().zip(keepers) {
            let mut bytes = Vec::new();
            let _ = file.take(2 << 20).read_to_end(&mut bytes);
            keep(&bytes);
        }
    }

    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.0.try_wait()?.is_some())
    }

    pub(crate) fn end(&mut self) -> io::Result<ResUse> {
        let _ = self.0.kill();
        self.0.wait4()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

pub(crate) fn set_paused(_: bool) {}

pub(crate) fn link(_: &Path, _: &Path) -> bool {
    false
}

pub(crate) fn wrote_too_large_a_file(_: ExitStatus) -> bool {
    false
}
