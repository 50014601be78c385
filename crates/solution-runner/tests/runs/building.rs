use std::ffi::OsStr;
use std::fs;
use std::ops::ControlFlow;
use std::os::unix::ffi::OsStrExt;

use solution_runner::{Build, Error, Language, Limits, Program, build, find_sources};

use crate::{built, go_on, run};

#[test]
fn any_name_builds_and_nothing_is_left_behind() {
    for name in [&b"-my first.try.rs"[..], b"\xC3\xD4\xB9\xAC.RS"] {
        let folder = tempfile::tempdir().unwrap();
        let source = folder.path().join(OsStr::from_bytes(name));
        fs::write(&source, "\u{FEFF}fn main() { print!(\"{}\", cfg!(debug_assertions)) }\r\n")
            .unwrap();
        let program = built(&source).clone();
        assert_eq!(run(&program, &Limits::new()).output(), b"false");
        let executable = program.executable().unwrap();
        drop(program);
        assert!(!executable.exists() && fs::read_dir(&folder).unwrap().count() == 1);
    }
}

#[test]
fn what_cannot_be_built_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("mine.rs");
    assert!(matches!(build(&source, &go_on), Err(Error::Read { .. })));
    assert!(matches!(build("README.md".as_ref(), &go_on), Err(Error::UnknownLanguage { .. })));

    fs::write(&source, "fn main() {\n  missing\n}").unwrap();
    assert!(matches!(build(&source, &|| ControlFlow::Break(())), Err(Error::Cancelled)));
    let Ok(Build::Failed(error)) = build(&source, &go_on) else { panic!() };
    assert!(error.message().contains("`missing`") && error.message().contains("mine.rs:2:3"));

    fs::File::create(&source).unwrap().set_len((16 << 20) + 1).unwrap();
    let Ok(Build::Failed(error)) = build(&source, &go_on) else { panic!() };
    assert_eq!(error.message(), "the source is larger than 16 MiB");
}

#[test]
fn sources_are_found_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let found = ["a.c", "b/a.py", "b/z.java", "c.rs/main.rs", "d.C"];
    for name in found.iter().rev().chain(&["b/notes.txt", "b/._a.py", ".git/a.c"]) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    std::os::unix::fs::symlink(&folder, folder.path().join("circle")).unwrap();
    let sources: Vec<_> = find_sources(folder.path()).map(Result::unwrap).collect();
    assert_eq!(sources, found.map(|name| folder.path().join(name)));
    let languages = found.map(|name| Language::of(name).unwrap().to_string());
    assert_eq!(languages, ["C", "Python", "Java", "Rust", "C++"]);
    assert!(matches!(find_sources("no-such".as_ref()).next(), Some(Err(Error::Read { .. }))));
}

#[test]
fn a_command_is_looked_up_as_a_run_would() {
    assert!(Program::new("sh").executable().is_some_and(|path| path.is_absolute()));
    for name in ["no-such-program", "./README.md"] {
        assert_eq!(Program::new(name).executable(), None);
        let error = Program::new(name).run(b"", &Limits::new(), &go_on).unwrap_err();
        assert!(error.to_string().starts_with(&format!("could not run {name:?}: ")));
    }
}
