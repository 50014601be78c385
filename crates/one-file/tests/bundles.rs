//! Solutions go through the tool and then through bare `rustc`. Set `RUSTC` to try another compiler.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

fn crate_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../state-encoding").join(path)
}

fn example(name: &str) -> String {
    fs::read_to_string(crate_path("examples").join(name).with_extension("rs")).unwrap()
}

fn one_file(solution: impl AsRef<[u8]>) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("solution.rs"), solution).unwrap();
    let mut tool = Command::new(env!("CARGO_BIN_EXE_one-file"));
    let Output { status, stdout, stderr } =
        tool.arg("solution.rs").current_dir(&folder).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[track_caller]
fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
}

/// Checks the file in one edition, builds and runs it in the other, and returns it.
#[track_caller]
fn assert_runs(solution: &str) -> String {
    let (code, file, notes) = one_file(solution);
    assert_eq!((code, &*notes), (Some(0), ""));
    assert!(file.len() <= 64 << 10);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), &file).unwrap();
    for flags in [["--edition=2021", "--emit=metadata"], ["--edition=2024", "-Copt-level=1"]] {
        let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
        succeed(Command::new(rustc).args(flags).arg("main.rs").current_dir(&folder));
    }
    succeed(&mut Command::new(folder.path().join("main")));
    file
}

#[test]
fn every_example_runs_or_is_known_to_need_a_crate() {
    for entry in fs::read_dir(crate_path("examples")).unwrap() {
        let name = entry.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        let notes = || one_file(example(&name)).2;
        match name.as_str() {
            "pocket_cube" | "tic_tac_toe" => assert!(notes().contains("needs the crate `bitvec`")),
            "held_karp_layers" => assert!(notes().contains("needs the crate `rayon`")),
            // It names another crate itself.
            "subset_convolution" => assert_eq!(notes(), ""),
            _ => drop(assert_runs(&example(&name))),
        }
    }
}

#[test]
fn a_glob_import_brings_only_what_is_used() {
    let file = assert_runs(
        "use state_encoding::*;
        struct StateSet(u32);
        mod own { pub struct BitVec; }
        fn size<W: Word>(set: Mask<W>) -> usize { set.len() }
        fn main() {
            let worlds = Table::new(PowerSet::<u32>::new(2).unwrap(), StateSet(1).0).unwrap();
            // Neither the weights' space, nor its states, nor their iterators are named.
            for (known, &weight) in worlds.knowledge_weights().unwrap().iter() {
                assert_eq!(known.completions().count(), weight as usize);
            }
            assert_eq!(worlds.space().states().map(size).max(), Some(2));
            let error = PowerSet::<u8>::new(9).unwrap_err();
            let error: Box<dyn std::error::Error> = error.into();
            assert_eq!(error.to_string(), \"9 positions do not fit a word that holds 8\");
        }",
    );
    for unused in ["bitvec", "Permutation", "Recall", "Product", "convolution", "MixedRadix"] {
        assert!(!file.contains(unused), "{unused}");
    }
}

#[test]
fn all_that_needs_no_other_crate_builds() {
    // Naming all that is public keeps every piece. That is past the limit, so it goes in two halves.
    let mut words = std::collections::BTreeSet::new();
    let mut paths = vec![crate_path("src")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let text = fs::read_to_string(path).unwrap();
            let pairs = text
                .split("pub ")
                .skip(1)
                .map(|rest| rest.trim_start_matches("const ").split_once(' '));
            let public = pairs
                .flatten()
                .filter(|(kind, _)| ["fn", "struct", "trait", "type"].contains(kind));
            let first_word = |rest: &str| {
                rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned()
            };
            words.extend(public.map(|(_, rest)| first_word(rest)));
        }
    }
    words.retain(|word| {
        !["StateSet", "PackedTable"].contains(&word.as_str()) && !word.starts_with("par_")
    });
    for left_out in
        [["Table", "Memo", "Recall", "Rows"], ["racket", "Permutation", "Multiset", "Mixed"]]
    {
        let half = words.iter().filter(|word| !left_out.iter().any(|part| word.contains(part)));
        let half = Vec::from_iter(half.cloned()).join(" ");
        assert_runs(&format!("use state_encoding::*; fn main() {{ let _ = stringify!({half}); }}"));
    }
}

#[test]
fn the_crate_is_found_however_it_is_named() {
    let file = assert_runs(
        "\u{feff}#!/usr/bin/env run\r\n// état: state_encoding::Below\r\n#![allow(unused_imports)]
        extern crate state_encoding;
        extern crate state_encoding as encoding;
        use {std::fmt, state_encoding::{self as se, StateSpace as _}};
        struct Below;
        mod inner {
            pub fn three() -> ::state_encoding::Mask8 { crate::state_encoding::Mask8::from_bits(3) }
        }
        fn main() {
            assert_eq!(se::Below::new(2).len(), inner::three().len());
            assert_eq!(encoding::Mask8::EMPTY, state_encoding::Mask8::default());
            assert_eq!(\"state_encoding::\".len(), 16);
        } // no newline",
    );
    assert!(file.starts_with("#!/usr/bin/env run\r\n// état: state_encoding::Below\r\n"));
}

#[test]
fn the_limit_is_64_kib() {
    let padded = |bytes: usize| format!("fn main() {{}}{}", " ".repeat(bytes - 12));
    assert_eq!(one_file(padded(65_536)), (Some(0), padded(65_536), String::new()));
    for solution in [padded(65_537), padded(65_500) + "use state_encoding::Below;"] {
        let (code, file, message) = one_file(solution);
        assert_eq!((code, &*file), (Some(2), ""));
        assert!(message.contains("the limit is 65536"), "{message}");
    }
}

#[test]
fn a_bad_solution_is_refused_with_its_place() {
    let cases: [(&[u8], &str); 3] = [
        (b"fn main() {}\nmod a { mod io; }", "line 2, column 13: `mod io;` is another file"),
        (b"fn main() {\n  let = 1;\n}", "\"solution.rs\", line 2, column 7: expected"),
        (b"// \xff", "could not read \"solution.rs\": stream did not contain valid UTF-8"),
    ];
    for (solution, expected) in cases {
        let (code, file, message) = one_file(solution);
        assert_eq!((code, &*file), (Some(2), ""));
        assert!(message.contains(expected), "{message}");
    }
}
