//! What a file's name says: which problem it is for, and whether it is meant as a solution.

use std::path::{Path, PathBuf};

use solution_runner::{Language, find_entries, find_files};

use crate::making::input::Input;
use crate::problems::{Problem, with_input_type};

/// The problem that a source is named for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Claim {
    pub(crate) problem: Problem,
    /// Whether its name says that and no more, as `maze.cpp` does and `maze_old.cpp` does not.
    pub(crate) is_exact: bool,
}

/// By the file's name, or else by that of its nearest folder in `path` that names one problem.
pub(crate) fn claim(path: &Path) -> Option<Claim> {
    let stem = path.file_stem()?.to_string_lossy();
    if let Some(problem) = only_problem(&[&stem]) {
        return Some(Claim { problem, is_exact: true });
    }
    let mut names = path.iter().rev().map(|name| name.to_string_lossy());
    let problem = names.find_map(|name| only_problem(&words(&name)))?;
    Some(Claim { problem, is_exact: false })
}

fn only_problem(words: &[&str]) -> Option<Problem> {
    let is_named = |problem: &&Problem| {
        let (name, others) = with_input_type!(problem, I => (I::NAME, I::OTHER_NAMES));
        let is_name =
            |word: &&str| others.iter().chain([&name]).any(|it| it.eq_ignore_ascii_case(word));
        words.iter().any(is_name)
    };
    let mut named = Problem::ALL.iter().filter(is_named);
    named.next().copied().filter(|_| named.next().is_none())
}

/// `myMaze_P2489` is `my`, `Maze`, `_`, `P` and `2489`. So `Mazen` and `12246` name no problem.
fn words(name: &str) -> Vec<&str> {
    let class = |byte: u8| (byte.is_ascii(), byte.is_ascii_alphabetic(), byte.is_ascii_digit());
    let words = name.as_bytes().chunk_by(|&one, &next| {
        class(one) == class(next) && !(one.is_ascii_lowercase() && next.is_ascii_uppercase())
    });
    words.filter_map(|word| str::from_utf8(word).ok()).collect()
}

/// Why a file that a coach would take for a solution is not a source. `None` for any other file.
pub(crate) fn why_unusable(path: &Path) -> Option<&'static str> {
    const ARCHIVES: &str = "zip rar 7z tar gz tgz bz2 xz zst jar";
    const OTHER_LANGUAGES: &str =
        "go js ts kt cs rb php hs swift scala lua pl ml d nim zig jl ipynb";
    const DOCUMENTS: &str = "txt doc docx pdf rtf";
    let name = Path::new(path.file_name()?);
    if Language::of(name).is_some() {
        None
    } else if has_ending(name, ARCHIVES) {
        Some("it is an archive, which must be unpacked first")
    } else if has_ending(name, "exe") && !is_beside_its_source(path) {
        Some("it is built, and its source is needed")
    } else if has_ending(name, OTHER_LANGUAGES) {
        Some("its language cannot be built")
    } else if Language::of(name.file_stem()?).is_some() && !has_ending(name, "o obj exe bak swp")
        || claim(name).is_some_and(|it| it.is_exact) && has_ending(name, DOCUMENTS)
    {
        Some("its name does not end as a source's does")
    } else {
        None
    }
}

fn is_beside_its_source(program: &Path) -> bool {
    ["cpp", "cc", "c", "pas", "rs"].iter().any(|ending| program.with_extension(ending).exists())
}

fn has_ending(path: &Path, endings: &str) -> bool {
    path.extension().is_some_and(|own| endings.split(' ').any(|it| own.eq_ignore_ascii_case(it)))
}

/// Each folder and file below `folder` that looks like someone's solution, but in which
/// [`find_sources`](solution_runner::find_sources) finds none. Each comes with the reason.
pub fn passed_over(folder: &Path) -> Vec<(PathBuf, &'static str)> {
    let mut found = Vec::new();
    add_passed_over(folder, true, &mut found);
    found
}

fn add_passed_over(folder: &Path, is_top: bool, found: &mut Vec<(PathBuf, &'static str)>) {
    let is_source = |path: &PathBuf| Language::of(path).is_some() && !path.is_dir();
    let unusable = |path: PathBuf| why_unusable(&path).map(|why| (path, why));
    let entries = Vec::from_iter(find_entries(folder).flatten());
    // Beside a source, a folder is likelier to be its author's `bin` than another author's.
    let holds_authors = is_top || !entries.iter().any(is_source);
    for entry in entries {
        if !entry.is_dir() {
            found.extend(unusable(entry));
            continue;
        } else if entry.is_symlink() {
            found.push((entry, "it is a link to a folder, which must be named by itself"));
            continue;
        }
        let (files, before) = (Vec::from_iter(find_files(&entry).flatten()), found.len());
        if files.iter().any(is_source) {
            add_passed_over(&entry, false, found);
        } else if files.is_empty() || !files.iter().all(|it| has_ending(it, "in out ans")) {
            found.extend(files.into_iter().filter_map(unusable));
            if holds_authors && found.len() == before {
                found.push((entry, "it holds no source"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_is_claimed_by_whole_words_of_its_name_or_its_folders() {
        let claimed = |path: &str| claim(path.as_ref()).map(|it| (it.problem, it.is_exact));
        for path in ["maze.cpp", "MAZE.CPP", "gems/Maze.java", "P2489.c", "2246.py", "迷宫.cpp"] {
            assert_eq!(claimed(path), Some((Problem::Maze, true)), "{path}");
        }
        for path in
            ["gems2.c", "myGems.c", "hdu_4778.c", "张三gems.c", "maze/GEMS/a.c", "gems/x/a.c"]
        {
            assert_eq!(claimed(path), Some((Problem::Gems, false)), "{path}");
        }
        for path in ["main.cpp", "Mazen.cpp", "amaze/a.c", "12246.c", "maze_gems.c"] {
            assert_eq!(claimed(path), None, "{path}");
        }
    }

    #[test]
    fn only_what_looks_like_a_solution_is_said_to_be_unusable() {
        for name in
            ["work.ZIP", "a.tar.gz", "maze.cpp.txt", "maze.txt", "maze.go", "gems.docx", "maze.exe"]
        {
            assert!(why_unusable(name.as_ref()).is_some(), "{name}");
        }
        for name in ["maze.cpp", "notes.txt", "maze.in", "maze", "maze.cpp.bak", "maze_in.txt"] {
            assert_eq!(why_unusable(name.as_ref()), None, "{name}");
        }
    }
}
