//! Many files to write below one folder: all of them, or none.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::destination::{Destination, follow_links};
use super::staging::{Staging, try_beside, write_through};
use crate::diagnostic::{self, name_of};
use crate::fault::Fault;

/// A folder that was found writable, or possible to make, before the work began.
pub(crate) struct Tree {
    root: PathBuf,
    may_overwrite: bool,
}

impl Tree {
    pub(crate) fn new(root: &Path, may_overwrite: bool) -> Result<Self, Fault> {
        let any_file = root.join("file");
        let checked = match fs::metadata(root) {
            Ok(metadata) if !metadata.is_dir() => Err(ErrorKind::NotADirectory.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => try_beside(&missing_folder(&any_file).map_or(any_file.clone(), follow_links)),
        };
        checked.map_err(|error| Fault::unwritable(root, &error))?;
        Ok(Self { root: root.to_owned(), may_overwrite })
    }

    pub(crate) fn refuse_to_overwrite(&self, name: &Path) -> Result<(), Fault> {
        refuse_to_overwrite(&self.root.join(name), self.may_overwrite)
    }

    /// Writes `files`, whose paths start at the root. Older files that stay beside them are named
    /// in a warning, if `is_ours` takes their names for those of such files.
    pub(crate) fn save(
        &self,
        files: &[(PathBuf, &[u8])],
        is_ours: impl Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        let mut planned = Vec::new();
        for (name, bytes) in files {
            let path = self.root.join(name);
            self.refuse_to_overwrite(name)?;
            let destination = Destination::of(&path, &[]);
            planned.push((
                destination.map_err(|error| Fault::unwritable(&path, &error))?,
                path,
                bytes,
            ));
        }
        for (destination, path, bytes) in &planned {
            write_through(destination, path, bytes)
                .map_err(|error| Fault::unwritable(path, &error))?;
        }
        let written = planned.iter().map(|(_, path, _)| path.clone()).collect();
        let mut staging = Staging::new()?;
        for (destination, named, bytes) in planned {
            let Destination::File { path, permissions } = destination else { continue };
            match missing_folder(&named) {
                Some(missing) => staging.add_in_new_folder(missing, &named, bytes),
                None => staging.add_file(path, permissions, bytes),
            }
            .map_err(|error| Fault::unwritable(&named, &error))?;
        }
        staging.commit()?;
        warn_of_leftovers(&written, is_ours);
        Ok(())
    }
}

pub(crate) fn refuse_to_overwrite(path: &Path, may_overwrite: bool) -> Result<(), Fault> {
    if may_overwrite || path.symlink_metadata().is_err() {
        return Ok(());
    }
    let name = name_of(path);
    Err(Fault::Message(format!("{name} exists, so nothing was written; pass --force to overwrite")))
}

/// The outermost folder above `file` that does not exist yet.
fn missing_folder(file: &Path) -> Option<&Path> {
    let above = file.ancestors().skip(1);
    above.take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists()).last()
}

fn warn_of_leftovers(written: &BTreeSet<PathBuf>, is_ours: impl Fn(&str) -> bool) {
    let folders: BTreeSet<_> = written.iter().filter_map(|path| path.parent()).collect();
    let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten();
    let leftovers: BTreeSet<_> = entries
        .filter(|entry| entry.file_name().to_str().is_some_and(&is_ours))
        .map(|entry| entry.path())
        .filter(|path| !written.contains(path))
        .map(|path| name_of(&path))
        .collect();
    if !leftovers.is_empty() {
        let names = Vec::from_iter(leftovers).join(", ");
        diagnostic::warn(&format!("these older tests were kept beside the new ones: {names}"));
    }
}
