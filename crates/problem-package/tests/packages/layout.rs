//! The files of each format.

use std::io::{Cursor, read_to_string};

use problem_package::{Format, Package, Problem, Test};

use crate::{FORMATS, bare_maze, even_games, file, gems, maze};

fn gems_package(format: Format) -> Package {
    let tests = [
        Test::new("largest", even_games([20, 8, 21, 19, 1]), "0\r\n".repeat(20)),
        Test::new("Nine bags!", even_games([1, 1, 9, 1, 1]), "9\n"),
        Test::new("sample", even_games([1, 1, 2, 2, 1]), "-1\n").sample(true),
        Test::new("../eight", even_games([1, 1, 8, 1, 1]), "8\n"),
    ];
    Package::new(&gems(|_| {}), format, &tests).unwrap()
}

fn maze_package(format: Format) -> Package {
    let tests = [
        Test::new("largest", bare_maze([30, 29, 5, 5, 1]), "0.000\n"),
        Test::new("sample", "1 3 1 1\n$A@\n3 1\n", "0.750\n").sample(true),
        Test::new("no-exit", bare_maze([1, 7, 1, 1, 1]), "0.000\n"),
        Test::new("no-exit", bare_maze([6, 6, 3, 3, 1]), "0.000\n"),
        Test::new("宽", bare_maze([25, 30, 1, 1, 1]), "0.000\n"),
    ];
    Package::new(&maze(|_| {}), format, &tests).unwrap()
}

/// Each snapshot is the listing, and the text of the files with the given endings.
#[test]
fn each_format_is_as_reviewed() {
    for (name, package, shown) in [
        ("kattis_maze", maze_package(Format::Kattis), &[".yaml", ".ini", ".tex"][..]),
        ("icpc_gems", gems_package(Format::Icpc), &[".yaml"]),
        ("hydro_gems", gems_package(Format::Hydro), &[".yaml", "_en.md", "_zh.md"]),
    ] {
        let listing = package.files().map(|(path, _)| format!("{path}\n"));
        let files = package.files().filter(|(path, _)| shown.iter().any(|end| path.ends_with(end)));
        let files = files.map(|(path, text)| format!("\n==> {path}\n{text}"));
        insta::assert_snapshot!(name, listing.chain(files).collect::<String>());
    }
}

#[test]
fn every_package_has_the_model_solution_both_languages_and_no_cr() {
    for format in FORMATS {
        for (package, solution) in [
            (gems_package(format), include_str!("../../src/gems/solution.cpp")),
            (maze_package(format), include_str!("../../src/maze/solution.cpp")),
        ] {
            assert!(package.files().any(|(_, text)| text.lines().eq(solution.lines())));
            assert!(
                file(&package, "en.").contains("Output") && file(&package, "zh.").contains("输出")
            );
            for (path, text) in package.files() {
                assert!(!text.contains('\r') && !path.contains('\\'), "{path}");
            }
        }
    }
}

#[test]
fn the_statements_give_the_limits_in_force() {
    let both_have = |limits, input: String, texts: [&str; 2]| {
        let package = Package::new(&limits, Format::Icpc, &[Test::new("a", input, "")]).unwrap();
        let found = [0, 1].map(|at| file(&package, [".en.", ".zh."][at]).contains(texts[at]));
        assert_eq!(found[0], found[1]);
        found[0]
    };
    let harder = || gems(|limits| limits.bags = 0..=26);
    assert!(both_have(harder(), even_games([1; 5]), ["$0 \\le B \\le 26$"; 2]));
    assert!(!both_have(harder(), even_games([1; 5]), ["21"; 2]));
    // The contest's maps are promised only if the tests keep to them.
    let maps = ["$n \\le 29$ or $m \\le 25$", "$n \\le 29$ 或 $m \\le 25$"];
    assert!(both_have(maze(|_| {}), bare_maze([25, 30, 1, 1, 1]), maps));
    assert!(!both_have(maze(|_| {}), bare_maze([26, 30, 1, 1, 1]), maps));
    assert!(!both_have(maze(|limits| limits.side = 1..=31), bare_maze([1; 5]), maps));
}

#[test]
fn the_uuid_follows_the_limits_and_not_the_tests() {
    let uuid = |package: Package| {
        file(&package, "problem.yaml").split_once("uuid: ").unwrap().1[..36].to_owned()
    };
    // Under the older name of `InputLimits`, which must keep working.
    let other = |limits: Problem| {
        uuid(Package::new(&limits, Format::Icpc, &[Test::new("a", "0 0 0\n", "")]).unwrap())
    };
    assert_eq!(uuid(gems_package(Format::Icpc)), other(gems(|_| {})));
    assert_ne!(uuid(gems_package(Format::Icpc)), other(gems(|limits| limits.bags = 0..=22)));
}

#[test]
fn a_zip_holds_the_same_files_and_nothing_of_the_machine() {
    let package = maze_package(Format::Kattis);
    let bytes = package.to_zip().unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(&bytes)).unwrap();
    assert_eq!(archive.len(), package.files().len());
    for (path, text) in package.files() {
        let entry = archive.by_name(path).unwrap();
        assert_eq!(entry.last_modified().map(|date| date.year()), Some(1980));
        // The sixth byte of an entry in the directory names the system that made it.
        assert_eq!(bytes[entry.central_header_start() as usize + 5], zip::System::Unix as u8);
        assert_eq!(read_to_string(entry).unwrap(), text);
    }
    assert_eq!(file(&package, "01-sample.in"), "1 3 1 1\n$A@\n3 1\n");
    assert_eq!(file(&package, "01-sample.ans"), "0.750\n");
}

#[test]
fn a_package_supersedes_only_what_an_older_one_left() {
    let (kattis, hydro) = (gems_package(Format::Kattis), gems_package(Format::Hydro));
    for path in
        ["data/secret/45-random.in", "data/secret/05-no-exit.ans", "data/sample/04-sample.in"]
    {
        assert!(kattis.supersedes(path, b""), "{path}");
    }
    for name in ["46-random.in", "5-random.in", "05-mine.in", "05-random.png", "05-random.in.bak"] {
        assert!(!kattis.supersedes(&format!("data/secret/{name}"), b""), "{name}");
    }
    for path in ["data/sample/01-sample.in", "05-random.in", "data/secret/mine/05-random.in"] {
        assert!(!kattis.supersedes(path, b""), "{path}");
    }
    // Hydro imports several problems from one folder.
    assert!(hydro.supersedes("gems/testdata/09-random.out", b""));
    assert!(!hydro.supersedes("maze/testdata/09-random.out", b""));

    // The other problem's model solution goes, but not one that is somebody else's.
    let (path, maze) = ("submissions/accepted/maze.cpp", maze_package(Format::Icpc));
    let solution = file(&maze, path).as_bytes();
    assert!(kattis.supersedes(path, solution) && !kattis.supersedes(path, b"// Mine"));
    assert!(!maze.supersedes(path, solution) && !hydro.supersedes(path, solution));
    let path = "submissions/accepted/gems.cpp";
    assert!(maze.supersedes(path, file(&kattis, path).as_bytes()));

    let path = "domjudge-problem.ini";
    let ours = file(&kattis, path).as_bytes();
    assert!(maze.supersedes(path, ours) && !hydro.supersedes(path, ours));

    let ours = b"Alice and Bob have $B$ bags of gems, in $G$ colours, and one cooker, which";
    assert!(
        hydro.supersedes("gems/problem.md", ours) && !hydro.supersedes("gems/problem.md", b"Mine")
    );
}
