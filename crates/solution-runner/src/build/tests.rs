//! A shell script stands in for each compiler, so that these need none installed.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::OsStrExt;

use super::java::Names;
use super::*;

/// Builds `name` with the script as every tool. Gives the result and each call's arguments.
fn build_by(script: &str, name: &str, flags: &[(&str, &str)]) -> (Build, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let [source, tool, log] = [name, "tool", "log"].map(|name| folder.path().join(name));
    fs::write(&source, "").unwrap();
    fs::write(&tool, format!("echo \"$*\" >> '{}'\n{script}", log.display())).unwrap();
    let variables = |name: &str| match name {
        "CC" | "CXX" | "RUSTC" | "JAVAC" | "JAVA" => Some(format!("sh '{}'", tool.display())),
        _ => flags.iter().find(|flag| flag.0 == name).map(|flag| flag.1.to_owned()),
    };
    let go_on = || ControlFlow::Continue(());
    let built = build_with(&source, &|name| variables(name).map(OsString::from), &go_on).unwrap();
    (built, fs::read_to_string(log).unwrap().lines().map(str::to_owned).collect())
}

fn last_words(calls: &[String]) -> Vec<&str> {
    calls.iter().filter_map(|call| call.rsplit(' ').next()).collect()
}

#[test]
fn the_judges_flags_come_first_and_the_users_last() {
    let flags =
        [("CPPFLAGS", "-DA"), ("CFLAGS", "-O0 '-DB'"), ("CXXFLAGS", "-O1"), ("LDFLAGS", "-lz")];
    for (name, end) in [("a.c", "-lm -DA -O0 -DB -lz"), ("a.CPP", "-lm -DA -O1 -lz")] {
        let (built, calls) = build_by("", name, &flags);
        assert!(matches!(built, Build::Ready(program) if program.language() == Language::of(name)));
        assert!(
            calls[0].starts_with("-O2 -DONLINE_JUDGE ") && calls[0].ends_with(end),
            "{calls:?}"
        );
        assert_eq!(calls.len(), 1);
    }
    assert_eq!(last_words(&build_by("", "a.java", &[("JAVACFLAGS", "-g")]).1), ["-g"]);
}

#[test]
fn other_versions_are_tried_unless_one_is_chosen() {
    let only_old = "case $* in *gnu++98) ;; *) exit 1;; esac";
    let (built, calls) = build_by(only_old, "a.cpp", &[]);
    assert!(matches!(built, Build::Ready(_)));
    assert_eq!(last_words(&calls), ["-lm", "-std=gnu++98"]);

    let tried = |name, flags| last_words(&build_by("exit 1", name, flags).1).join(" ");
    assert_eq!(tried("a.cc", &[]), "-lm -std=gnu++98 -std=gnu++14 -std=gnu++20");
    assert_eq!(tried("a.c", &[]), "-lm -std=gnu89");
    assert_eq!(tried("a.rs", &[]), "--edition=2021 --edition=2024");
    assert_eq!(tried("a.cc", &[("CXXFLAGS", "-std=c++17")]), "-std=c++17");
    assert_eq!(tried("a.rs", &[("RUSTFLAGS", "--edition 2018")]), "2018");
}

#[test]
fn a_complaint_is_the_first_lines_of_the_first_try() {
    let script = "case $* in *-std=*) echo other;; *) seq 100000 >&2;; esac; exit 1";
    let Build::Failed(error) = build_by(script, "a.cpp", &[]).0 else { panic!() };
    assert_eq!(error.message(), "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12");
}

#[test]
fn a_compiler_past_its_limits_is_not_tried_again() {
    let (built, calls) = build_by("yes", "a.cpp", &[]);
    assert!(matches!(built, Build::Failed(error) if error.message().contains("used more than")));
    assert_eq!(calls.len(), 1);
}

#[test]
fn a_missing_compiler_says_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    let advice = [
        ("a.c", "GCC or Clang, or set CC "),
        ("a.cpp", "g++ or Clang, or set CXX "),
        ("a.rs", "rustup, or set RUSTC "),
        ("a.py", "Python 3, or set PYTHON "),
        ("a.java", "(JDK), or set JAVAC "),
    ];
    for (name, advice) in advice {
        let source = folder.path().join(name);
        fs::write(&source, "").unwrap();
        let error = |value: &[u8]| {
            let variables = |_: &str| Some(OsStr::from_bytes(value).to_owned());
            build_with(&source, &variables, &|| ControlFlow::Continue(())).unwrap_err()
        };
        let message = error(b"no-such-tool -x").to_string();
        assert!(message.starts_with("\"no-such-tool\" was not") && message.contains(advice));
        assert!(matches!(error(b"'open"), Error::BadVariable { .. }));
    }
}

#[test]
fn java_names_come_from_the_code_alone() {
    let main = "public static void main(String[] a) {}";
    let cases = [
        ("class A { MAIN }", "Main", "A"),
        ("class A { public class B {} } public final class C { MAIN }", "C", "C"),
        ("package a.b; public class C { static class D { MAIN } }", "C", "a.b.C$D"),
        ("class A { MAIN } public class B { MAIN }", "B", "B"),
        ("public class A { void main() {} } class B { MAIN }", "A", "B"),
        ("// public class X {\n/* class Y { \\*/ public enum É { ; MAIN }", "É", "É"),
        (r#"class A { char c = '{', d = '\''; String s = "\"class X {"; MAIN }"#, "Main", "A"),
        ("class A { void f(int record) { g(A.class); } MAIN }", "Main", "A"),
        ("} \"", "Main", "Main"),
    ];
    for (text, file, class) in cases {
        let names = Names::of(&text.replace("MAIN", main));
        assert_eq!((&*names.file, &*names.main_class), (file, class), "{text}");
    }
}
