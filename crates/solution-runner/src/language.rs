use std::fmt;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::Error;

/// A language that can be built.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `.c`
    C,
    /// `.cpp`, `.cc`, `.cxx`, `.c++` or `.C`
    Cpp,
    /// `.rs`
    Rust,
    /// `.py`
    Python,
    /// `.java`
    Java,
}

impl Language {
    /// The language that the path's extension names, in capitals or not. The file is not opened.
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Python => "Python",
            Self::Java => "Java",
        })
    }
}

/// The source files below `folder`, depth first and by name.
///
/// Hidden files and folders are left out, and links to folders are not followed. A folder that
/// cannot be read gives an error in its place, and the search goes on.
pub fn find_sources(folder: &Path) -> impl Iterator<Item = Result<PathBuf, Error>> + use<> {
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.filter_map(|entry| match entry {
        Ok(entry) => {
            let is_source = Language::of(entry.path()).is_some() && !entry.path().is_dir();
            is_source.then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let path = error.path().map(Path::to_owned).unwrap_or_default();
            error.into_io_error().map(|cause| Err(Error::Read { path, cause }))
        }
    })
}
