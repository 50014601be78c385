//! C and C++. A source does not say which standard it is in, so several may be tried.

use std::path::{Path, PathBuf};

use super::compilation::{Compilation, CompileError, Stop, folder_of};
use super::tool::{Installed, Search, Tool, paths_in};
use crate::language::BuildWarning;
use crate::program::Program;
use crate::system::Linker;

pub(super) const C: Tool = Tool {
    search: Search { variable: "CC", names: &["gcc", "clang", "cc"], install: "GCC or Clang" },
    probe: &["-xc", "-E", "-v", "-"],
    flags: &["CPPFLAGS", "CFLAGS", "LDFLAGS"],
    right_program: ("right.c", "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n"),
    build: build_c,
};

pub(super) const CPP: Tool = Tool {
    search: Search { variable: "CXX", names: &["g++", "clang++", "c++"], install: "g++ or Clang" },
    probe: &["-xc++", "-E", "-v", "-"],
    flags: &["CPPFLAGS", "CXXFLAGS", "LDFLAGS"],
    right_program: ("right.cpp", "#include <cstdio>\nint main() { return std::puts(\"\") < 0; }\n"),
    build: build_cpp,
};

/// The warnings about undefined behaviour that are off unless asked for.
const WARNINGS: [&str; 5] =
    ["-Wreturn-type", "-Wuninitialized", "-Warray-bounds", "-Wsequence-point", "-Wformat"];

/// Words that only a warning about undefined behaviour has, from GCC or from Clang.
const UNDEFINED_BEHAVIOUR: [&str; 16] = [
    "non-void function",
    "function returning non-void",
    "[-Wuninitialized]",
    "[-Warray-bounds",
    "[-Waggressive-loop-optimizations]",
    "[-Wsequence-point]",
    "[-Wunsequenced]",
    "[-Wformat=]",
    "[-Wformat]",
    "division by zero",
    "overflow in expression",
    "[-Wshift-count-",
    "[-Wreturn-local-addr]",
    "[-Wreturn-stack-address]",
    "[-Wfree-nonheap-object]",
    "[-Wmismatched-new-delete]",
];

fn build_c(compilation: &Compilation<'_>, installed: &Installed) -> Result<Program, Stop> {
    let mut tries = Tries::new(compilation, installed, "c")?;
    if tries.builds_as(None)? || tries.may_choose && tries.builds_as_any(&["gnu11"])? {
        return Ok(tries.program());
    }
    if tries.may_choose && tries.builds_as(Some("gnu89"))? {
        compilation.warn([BuildWarning::OnlyOldStandard("C89")]);
        return Ok(tries.program());
    }
    Err(tries.complaint())
}

/// Each standard brought features, and took names that older solutions use for their own, such as
/// `next` and `size`. But each try may read all of `bits/stdc++.h` again, and most refused sources
/// only have a typo. So the oldest and the newest standard go first, and show if others can help.
fn build_cpp(compilation: &Compilation<'_>, installed: &Installed) -> Result<Program, Stop> {
    let mut tries = Tries::new(compilation, installed, "c++")?;
    if tries.builds_as(None)? {
        return Ok(tries.program());
    } else if !tries.may_choose {
        return Err(tries.complaint());
    }
    if tries.builds_as(Some("gnu++98"))? {
        if !tries.builds_as_any(&["gnu++14", "gnu++11"])? {
            compilation.warn([BuildWarning::OnlyOldStandard("C++98")]);
        }
        return Ok(tries.program());
    }
    let is_same_in_oldest = tries.stopped_as_at_first();
    // More compilers know C++23, 20 and 17 by their draft names: 2b, 2a and 1z.
    if tries.builds_as(Some("gnu++2b"))? {
        return Ok(tries.program());
    }
    let between: &[_] = if !tries.stopped_as_at_first() {
        &["gnu++2a", "gnu++1z", "gnu++14", "gnu++11"]
    } else if compilation.has_word("gets") {
        &["gnu++11"]
    } else if is_same_in_oldest || is_typo(&tries.complaints[0]) {
        &[]
    } else {
        &["gnu++14"]
    };
    if tries.builds_as_any(between)? { Ok(tries.program()) } else { Err(tries.complaint()) }
}

/// Whether the first error is an unknown name or a lost semicolon, which no older standard cures.
fn is_typo(complaint: &CompileError) -> bool {
    let error = first_error(complaint).map_or("", |(_, error)| error);
    error.contains("was not declared") || error.starts_with("expected") && error.contains("';'")
}

/// Its place, as `file:line:column`, and its text.
fn first_error(complaint: &CompileError) -> Option<(&str, &str)> {
    complaint.0.lines().find_map(|line| line.split_once(" error: "))
}

/// One source, compiled under one standard after another.
struct Tries<'a> {
    compilation: &'a Compilation<'a>,
    compiler: Program,
    file: PathBuf,
    /// The compiler's own, and those that the user's flags name.
    folders: Vec<PathBuf>,
    /// False if the user's flags name a standard.
    may_choose: bool,
    complaints: Vec<CompileError>,
    /// The last executable that was made, and what the compiler said then.
    built: (PathBuf, String),
}

impl<'a> Tries<'a> {
    fn new(
        compilation: &'a Compilation<'a>,
        installed: &Installed,
        language: &str,
    ) -> Result<Self, Stop> {
        let target = installed.description.lines().find(|line| line.starts_with("Target: "));
        let linker = target.and_then(Linker::of);
        let folders = [search_folders(&installed.description), paths_in(&installed.flags)].concat();
        // The complaints are read here, so they must be in English.
        let mut compiler = (installed.program.clone().env("LC_ALL", "C"))
            .reading(&folders)
            .args(["-O2", "-DONLINE_JUDGE"])
            .args(WARNINGS)
            .args(lacks_int64(&compilation.text).then_some("-D__int64=long long"));
        if language == "c++" {
            // Searched last, so only a compiler without the header takes ours.
            compilation.write("include/bits/stdc++.h", include_bytes!("stdc++.h"))?;
            compiler = compiler.args(["-idirafter".into(), compilation.folder().join("include")]);
        }
        let text = with_standard_formats(&compilation.text);
        let file = match compilation.source_as_argument() {
            Some(source) if text == compilation.text => source,
            _ => {
                compiler = compiler.args([Path::new("-iquote"), folder_of(compilation.source)]);
                compilation.write(format!("solution.{language}"), &text)?
            }
        };
        let stack = linker.map(|it| it.stack_flags(compilation.context.limits.stack()));
        let compiler = (compiler.args([format!("-x{language}")]))
            .args([file.as_path(), "-xnone".as_ref()])
            .args(stack.map(|flags| format!("-Wl,{}", flags.join(","))))
            // Else the program starts only if MinGW's own libraries are on `PATH`.
            .args((linker == Some(Linker::MinGw)).then_some("-static"))
            .args((linker != Some(Linker::Microsoft)).then_some("-lm"))
            .args(&installed.flags);
        let names_standard =
            |word: &[u8]| [&b"-std="[..], b"--std", b"-ansi"].iter().any(|it| word.starts_with(it));
        let may_choose =
            !compiler.command().get_args().any(|word| names_standard(word.as_encoded_bytes()));
        Ok(Self {
            compilation,
            compiler,
            file,
            folders,
            may_choose,
            complaints: Vec::new(),
            built: Default::default(),
        })
    }

    /// `None` is the compiler's own choice.
    fn builds_as(&mut self, standard: Option<&str>) -> Result<bool, Stop> {
        let flags = standard.map(|name| ["-Wfatal-errors".to_owned(), format!("-std={name}")]);
        // A try that fails may remove its output, so each has its own.
        let executable = self.compilation.executable(standard.unwrap_or("solution"));
        let compiler = (self.compiler.clone().args([Path::new("-o"), &executable]))
            .args(flags.into_iter().flatten());
        match self.compilation.compile(&compiler, &self.file) {
            Ok(said) => {
                self.built = (executable, said);
                Ok(true)
            }
            Err(Stop::Refused(complaint)) => {
                self.complaints.push(complaint);
                Ok(false)
            }
            Err(stop) => Err(stop),
        }
    }

    fn builds_as_any(&mut self, standards: &[&str]) -> Result<bool, Stop> {
        for standard in standards {
            if self.builds_as(Some(standard))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the last try's first error was in the same place as the first try's.
    fn stopped_as_at_first(&self) -> bool {
        let place = |complaint| first_error(complaint).map(|(place, _)| place);
        self.complaints.first().map(place) == self.complaints.last().map(place)
    }

    fn program(&self) -> Program {
        let (source, (executable, said)) = (self.compilation.source.to_string_lossy(), &self.built);
        let warnings = said
            .lines()
            .filter(|line| line.starts_with(&*source) && line.contains(": warning: "))
            .filter(|line| UNDEFINED_BEHAVIOUR.iter().any(|words| line.contains(words)));
        self.compilation.warn(warnings.map(|line| BuildWarning::UndefinedBehaviour(line.into())));
        // A sanitizer's library, for one, is loaded from the compiler's folders.
        Program::new(executable).reading(&self.folders)
    }

    /// That of the try that got furthest, since its standard is the one that the author meant.
    fn complaint(mut self) -> Stop {
        let source = format!("{}:", self.compilation.source.display());
        let line = |complaint: &CompileError| {
            let (place, _) = first_error(complaint)?;
            place.strip_prefix(&source)?.split(':').next()?.parse::<u32>().ok()
        };
        let mut furthest = self.complaints.remove(0);
        for other in self.complaints {
            if line(&furthest).is_some() && line(&other) > line(&furthest) {
                furthest = other;
            }
        }
        Stop::Refused(furthest)
    }
}

/// Where the compiler says that its own headers, libraries and programs are.
fn search_folders(description: &str) -> Vec<PathBuf> {
    let lists = description.lines().filter_map(|line| {
        ["COMPILER_PATH=", "LIBRARY_PATH=", " "].iter().find_map(|start| line.strip_prefix(start))
    });
    lists
        .flat_map(std::env::split_paths)
        .filter(|path| path.is_absolute() && path.is_dir())
        .collect()
}

/// Whether the source uses Windows' `__int64`, and does not declare it as in `typedef … __int64;`.
fn lacks_int64(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let mut after_each = text.split("__int64").skip(1);
    text.contains("__int64") && !after_each.any(|after| after.trim_start().starts_with([';', '=']))
}

/// Turns Windows' `%I64d` into `%lld`. Elsewhere it would read and print only 32 bits.
fn with_standard_formats(text: &[u8]) -> Vec<u8> {
    let (mut changed, mut copied) = (Vec::new(), 0);
    for at in memchr::memmem::find_iter(text, b"I64") {
        let before_width = text[..at].iter().rfind(|byte| !b"0123456789+-.*".contains(byte));
        if before_width == Some(&b'%') && text.get(at + 3).is_some_and(|it| b"diouxX".contains(it))
        {
            changed.extend([&text[copied..at], b"ll"].concat());
            copied = at + 3;
        }
    }
    changed.extend(&text[copied..]);
    changed
}
