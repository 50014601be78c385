//! A class as it lies on the disk.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use play_report::{escape_for_terminal, escape_path};
use solution_runner::{Language, find_entries, find_files, find_sources};

use crate::class::file_names::{Claim, claim, why_unusable};
use crate::error::Error;
use crate::running::solution::Solution;

/// A folder in which each entry, a folder or a lone file, is one student's work.
#[derive(Debug, Clone)]
pub struct Class {
    pub(crate) name: String,
    pub(crate) entries: Vec<PathBuf>,
}

impl Class {
    /// Lists the students. Dot-files, and what archivers leave, such as `__MACOSX`, are none.
    ///
    /// # Errors
    /// If `folder` cannot be read, is a file, or is empty.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let entries = find_entries(folder).collect::<Result<Vec<_>, _>>()?;
        if entries.is_empty() {
            let cause = if folder.is_dir() { "is empty" } else { "is a file" };
            let path = escape_for_terminal(&escape_path(folder)).into();
            return Err(Error::NoClass { path, cause });
        }
        let name = last_name(&fs::canonicalize(folder).unwrap_or_else(|_| folder.into()));
        Ok(Self { name, entries })
    }
}

fn last_name(path: &Path) -> String {
    escape_path(path.file_name().map_or(path, Path::new))
}

/// All that one student handed in.
pub(crate) struct Work {
    pub(crate) student: String,
    pub(crate) files: Vec<HandedIn>,
    /// Why some of it could not be listed.
    pub(crate) unreadable: Option<String>,
}

pub(crate) struct HandedIn {
    /// Its path within the student's folder.
    pub(crate) name: String,
    pub(crate) claim: Option<Claim>,
    /// `None` if it is no source, or only a part of one.
    pub(crate) source: Option<Solution>,
    /// Whether it is a source, or a coach would take it for one.
    pub(crate) looks_like_a_solution: bool,
}

impl Work {
    /// If it `keeps_within` its folder, a link that leads out of that is no source.
    pub(crate) fn read(entry: &Path, keeps_within: bool) -> Self {
        let (student, is_folder) = (last_name(entry), entry.is_dir());
        let (mut files, mut unreadable) = (Vec::new(), None);
        let sources = BTreeSet::from_iter(find_sources(entry).flatten());
        let real = |path: &Path| fs::canonicalize(path).unwrap_or_default();
        for path in find_files(entry) {
            let Ok(path) = path.inspect_err(|error| unreadable = Some(error.to_string())) else {
                continue;
            };
            let base = if is_folder { Some(entry) } else { entry.parent() };
            let within = base.and_then(|base| path.strip_prefix(base).ok()).unwrap_or(&path);
            let name =
                Vec::from_iter(within.iter().map(|part| escape_path(part.as_ref()))).join("/");
            let flaw = match Language::of(&path) {
                Some(_) if !path.is_file() => " (not a file)",
                Some(_) if keeps_within && !real(&path).starts_with(real(entry)) => {
                    " (a link out of the folder)"
                }
                _ => "",
            };
            let source = (flaw.is_empty() && sources.contains(&path)).then(|| {
                let name = if is_folder { format!("{student}/{name}") } else { name.clone() };
                Solution::source_within(&path, entry, name)
            });
            files.push(HandedIn {
                name: name + flaw,
                claim: claim(within),
                source,
                looks_like_a_solution: sources.contains(&path)
                    || !flaw.is_empty()
                    || why_unusable(&path).is_some(),
            });
        }
        Self { student, files, unreadable }
    }
}
