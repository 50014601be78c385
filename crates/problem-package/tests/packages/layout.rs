use std::io::{Cursor, read_to_string};

use problem_package::{Format, InputLimits, Package, Test};

use crate::{bare_maze, even_games, file, gems, maze};

fn gems_tests(most_bags: usize) -> Vec<Test> {
    vec![
        Test::new("largest", even_games([20, 8, most_bags, 19, 1]), "0\n"),
        Test::new("Nine bags!", even_games([1, 1, 9, 1, 1]), "9\n"),
        Test::new("sample", even_games([1, 1, 2, 2, 1]), "-1\n").sample(true),
        Test::new("../eight", even_games([1, 1, 8, 1, 1]), "8\n"),
        Test::new("twenty", even_games([20, 8, 20, 19, 1]), "0\n"),
    ]
}

fn maze_tests(most_kinds: usize) -> Vec<Test> {
    vec![
        Test::new("largest", bare_maze([30, 29, most_kinds, 5, 1]), "0.000\n"),
        Test::new("sample", "1 3 1 1\n$A@\n3 1\n", "0.750\n").sample(true),
        Test::new("no-exit", bare_maze([1, 7, 1, 1, 1]), "0.000\n"),
        Test::new("no-exit", bare_maze([6, 6, 3, 3, 1]), "0.000\n"),
        Test::new("宽", bare_maze([25, 30, 1, 1, 1]), "0.000\n"),
    ]
}

/// The listing, and the text of each file whose name ends in one of `shown`.
fn described(package: &Package, shown: &[&str]) -> String {
    let listing = package.files().map(|(path, _)| format!("{path}\n"));
    let files = package.files().filter(|(path, _)| shown.iter().any(|end| path.ends_with(end)));
    listing.chain(files.map(|(path, text)| format!("\n==> {path}\n{text}"))).collect()
}

#[test]
fn each_format_is_as_reviewed() {
    let (all, configuration) = ([".yaml", ".ini", ".tex", ".md"], [".yaml", ".ini"]);
    let versions: [(&str, InputLimits, Vec<Test>, &[&str]); 4] = [
        ("gems", gems(|_| {}), gems_tests(21), &all),
        ("maze", maze(|_| {}), maze_tests(5), &all),
        ("gems_26_bags", gems(|limits| limits.bags = 0..=26), gems_tests(26), &configuration),
        ("maze_10_kinds", maze(|limits| limits.kinds = 1..=10), maze_tests(10), &configuration),
    ];
    for (name, problem, tests, shown) in versions {
        for (judge, format) in [("kattis", Format::Kattis), ("hydro", Format::Hydro)] {
            let package = Package::new(&problem, format, &tests).unwrap();
            insta::assert_snapshot!(format!("{judge}_{name}"), described(&package, shown));
        }
    }
}

#[test]
fn the_statement_gives_the_limits_in_force() {
    let statement = |problem, input: String| {
        let package = Package::new(&problem, Format::Hydro, &[Test::new("a", input, "")]).unwrap();
        file(&package, "problem.md").1.to_owned()
    };
    let harder = statement(gems(|limits| limits.bags = 0..=26), even_games([1; 5]));
    assert!(harder.contains("$0 \\le B \\le 26$") && !harder.contains("21"));
    // The contest's shapes are promised only if the tests keep to them.
    let shapes = "$n \\le 29$ or $m \\le 25$";
    assert!(statement(maze(|_| {}), bare_maze([25, 30, 1, 1, 1])).contains(shapes));
    assert!(!statement(maze(|_| {}), bare_maze([26, 30, 1, 1, 1])).contains(shapes));
    assert!(!statement(maze(|limits| limits.side = 1..=31), bare_maze([1; 5])).contains(shapes));
}

#[test]
fn forty_five_tests_fit_hydro() {
    for (large, time_for_large) in [(3, 10_000), (45, 1300)] {
        let test =
            |at| Test::new("a", even_games([20, 8, if at < large { 21 } else { 5 }, 9, 10]), "");
        let tests: Vec<_> = (0..Package::MOST_TESTS).map(test).collect();
        let package = Package::new(&gems(|_| {}), Format::Hydro, &tests).unwrap();
        let lines = file(&package, "config.yaml").1.lines();
        let times = lines.filter_map(|line| line.strip_suffix("ms }")?.rsplit(' ').next());
        let times: Vec<u64> = times.map(|time| time.parse().unwrap()).collect();
        assert_eq!((times.len(), times[44], package.files().len()), (45, time_for_large, 93));
        assert!(times.iter().sum::<u64>() <= 60_000 && times[0] >= 500);
    }
}

#[test]
fn a_zip_holds_the_same_files_and_no_date() {
    let package = Package::new(&maze(|_| {}), Format::Kattis, &maze_tests(5)).unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(package.to_zip().unwrap())).unwrap();
    assert_eq!(archive.len(), package.files().len());
    for (path, text) in package.files() {
        let entry = archive.by_name(path).unwrap();
        assert_eq!(entry.last_modified().map(|date| date.year()), Some(1980));
        assert_eq!(read_to_string(entry).unwrap(), text);
    }
    assert_eq!(file(&package, "01-sample.in").1, "1 3 1 1\n$A@\n3 1\n");
    assert_eq!(file(&package, "01-sample.ans").1, "0.750\n");
}
