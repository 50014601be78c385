//! Output. A file appears whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::diagnostic::name_of;
use crate::fault::Fault;

/// Gives `write` a buffered standard output, and flushes it.
pub(crate) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> Result<(), Fault> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Refuses a `path` to write that is `-`, or one of the files that the command reads.
pub(crate) fn check_target(path: Option<&Path>, sources: &[impl AsRef<Path>]) -> Result<(), Fault> {
    let Some(path) = path else { return Ok(()) };
    let target = fs::canonicalize(path).ok().filter(|target| target.is_file());
    let cause = if path == Path::new("-") {
        "standard output holds the report; name a file"
    } else if target.is_some()
        && sources.iter().any(|source| fs::canonicalize(source).ok() == target)
    {
        "this command reads it; name another file"
    } else {
        return Ok(());
    };
    Err(unwritable(path, &io::Error::other(cause)))
}

pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    save_all([(path.to_owned(), bytes)])
}

/// Writes every file under a temporary name before any takes its own.
pub(crate) fn save_all<'a>(
    files: impl IntoIterator<Item = (PathBuf, &'a [u8])>,
) -> Result<(), Fault> {
    let mut staged = Vec::new();
    for (path, bytes) in files {
        staged.extend(stage(&path, bytes).map_err(|error| unwritable(&path, &error))?);
    }
    staged.into_iter().try_for_each(|(temporary, path)| {
        temporary.persist(&path).map_err(|error| unwritable(&path, &error.error))
    })
}

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Fault {
    Fault::Message(format!("could not write {}: {error}", name_of(path)))
}

/// The temporary file and the path that it is to take. A device or a pipe cannot be replaced, and is
/// written at once.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<Option<(TempPath, PathBuf)>> {
    let (mut target, mut permissions) = (path.to_owned(), None);
    if path.exists() {
        let mut existing = File::options().write(true).open(path)?;
        let metadata = existing.metadata()?;
        if !metadata.is_file() {
            return existing.write_all(bytes).map(|()| None);
        }
        (target, permissions) = (fs::canonicalize(path)?, Some(metadata.permissions()));
    }
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    temporary.as_file_mut().write_all(bytes)?;
    permissions.map_or(Ok(()), |permissions| temporary.as_file().set_permissions(permissions))?;
    Ok(Some((temporary.into_temp_path(), target)))
}
