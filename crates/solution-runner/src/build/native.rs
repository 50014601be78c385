//! The languages that compile to an executable.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::compilation::{Compilation, Stop, Tool};
use crate::error::Error;
use crate::program::Program;

pub(super) struct Recipe {
    compiler: Tool,
    extension: &'static str,
    /// Warnings are off, so that the first lines of a complaint are about the error.
    before_source: &'static [&'static str],
    after_source: &'static [&'static str],
    flag_variables: &'static [&'static str],
    /// A source does not say which version of its language it is in, so each is tried in turn.
    /// `None` is the compiler's own choice.
    versions: &'static [Option<&'static str>],
    /// How the flags that choose a version begin.
    version_flags: &'static [&'static str],
}

pub(super) const C: Recipe = Recipe {
    compiler: Tool { variable: "CC", names: &["gcc", "clang", "cc"], install: "GCC or Clang" },
    extension: "c",
    before_source: &["-O2", "-DONLINE_JUDGE", "-w", "-xc"],
    after_source: &["-xnone", "-lm"],
    flag_variables: &["CPPFLAGS", "CFLAGS", "LDFLAGS"],
    versions: &[None, Some("-std=gnu89")],
    version_flags: &["-std=", "--std", "-ansi"],
};

pub(super) const CPP: Recipe = Recipe {
    compiler: Tool { variable: "CXX", names: &["g++", "clang++", "c++"], install: "g++ or Clang" },
    extension: "cpp",
    before_source: &["-O2", "-DONLINE_JUDGE", "-w", "-xc++"],
    flag_variables: &["CPPFLAGS", "CXXFLAGS", "LDFLAGS"],
    // Each standard took names that older solutions use for their own, such as `next` and `size`.
    versions: &[None, Some("-std=gnu++98"), Some("-std=gnu++14"), Some("-std=gnu++20")],
    ..C
};

pub(super) const RUST: Recipe = Recipe {
    compiler: Tool { variable: "RUSTC", names: &["rustc"], install: "Rust with rustup" },
    extension: "rs",
    before_source: &["-Copt-level=3", "-Awarnings", "--crate-name=solution", "--crate-type=bin"],
    after_source: &[],
    flag_variables: &["RUSTFLAGS"],
    versions: &[Some("--edition=2021"), Some("--edition=2024")],
    version_flags: &["--edition"],
};

pub(super) fn build(compilation: &Compilation<'_>, recipe: &Recipe) -> Result<Program, Stop> {
    let file = file_to_compile(compilation, recipe)?;
    let executable = compilation.folder().join(format!("solution{EXE_SUFFIX}"));
    let mut compiler = (compilation.find(&recipe.compiler)?.args(recipe.before_source))
        .args([file.as_path(), "-o".as_ref(), &executable])
        .args(recipe.after_source);
    for variable in recipe.flag_variables {
        compiler = compiler.args(compilation.words(variable)?);
    }
    let is_version_chosen = compiler.command().get_args().any(|word| {
        recipe.version_flags.iter().any(|flag| word.as_encoded_bytes().starts_with(flag.as_bytes()))
    });
    let versions = if is_version_chosen { &[None] } else { recipe.versions };

    let attempt =
        |version: &Option<&str>| compilation.compile(&compiler.clone().args(version), &file);
    // If none will do, the usual version's complaint is the one that the author expects.
    if let Err(complaint) = attempt(&versions[0]) {
        let is_refusal = |stop: &Stop| matches!(stop, Stop::Refused(_));
        let others = if is_refusal(&complaint) { &versions[1..] } else { &[] };
        let mut attempts = others.iter().map(attempt);
        attempts.find(|tried| !tried.as_ref().is_err_and(is_refusal)).unwrap_or(Err(complaint))?;
    }
    Ok(Program::new(executable))
}

/// The source itself, so that it finds the headers and modules beside it, unless its name would
/// be misread: `rustc` takes only UTF-8, and `@name` means a file of arguments.
fn file_to_compile(compilation: &Compilation<'_>, recipe: &Recipe) -> Result<PathBuf, Error> {
    let name = compilation.source.file_name().unwrap_or_default().as_encoded_bytes();
    match compilation.source.to_str().filter(|_| !name.starts_with(b"@")) {
        Some(path) if path.starts_with(['-', '@']) => Ok(Path::new(".").join(path)),
        Some(path) => Ok(path.into()),
        None => compilation.write(&format!("solution.{}", recipe.extension), &compilation.text),
    }
}
