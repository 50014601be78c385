//! Builds the sources in a Kattis package, and holds them to our own solvers and validators.

use std::ops::ControlFlow;

use input_parser::{Source, read_gems, read_maze, validate_gems_within, validate_maze_within};
use problem_package::{Format, InputLimits, Package, Test};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use solution_runner::{Build, Ending, Limits, Program, Run, build};

use crate::{bare_maze, even_games, file, gems, maze};

fn built(problem: &InputLimits, valid_input: &str, part: &str) -> Program {
    let package =
        Package::new(problem, Format::Kattis, &[Test::new("a", valid_input, "")]).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("main.rs");
    std::fs::write(&source, file(&package, part).1).unwrap();
    match build(&source, &|| ControlFlow::Continue(())).unwrap() {
        Build::Ready(program) => program,
        Build::Failed(error) => panic!("{error}"),
    }
}

fn run(program: &Program, input: &str) -> Run {
    program.run(input.as_bytes(), &Limits::new(), &|| ControlFlow::Continue(())).unwrap()
}

fn source(input: &str) -> Source<'_> {
    Source::decode(input.as_bytes()).unwrap()
}

/// One game, without the closing line.
fn random_game(random: &mut ChaCha8Rng, bags: usize) -> String {
    let (colours, most) = (random.random_range(1..=8), [2, 5, 10, 60][random.random_range(0..4)]);
    let mut text = format!("{colours} {bags} {}\n", random.random_range(1..=most));
    for _ in 0..bags {
        let size = random.random_range(0..=most * most / 4 + 2);
        text += &size.to_string();
        (0..size).for_each(|_| text += &format!(" {}", random.random_range(1..=colours)));
        text += "\n";
    }
    text
}

/// Mostly traps, to be crossed from one corner to the other.
fn random_maze(random: &mut ChaCha8Rng) -> String {
    let (rows, columns) = (random.random_range(1..=7), random.random_range(2..=7));
    let (kinds, health) = (random.random_range(0..=6u8), random.random_range(0..=5));
    let symbols: Vec<_> = (b'A'..b'A' + kinds).chain(b'A'..b'A' + kinds).chain(*b"...#").collect();
    let mut cells: Vec<_> =
        (0..rows * columns).map(|_| symbols[random.random_range(0..symbols.len())]).collect();
    cells[random.random_range(0..rows * columns)] = b"@#."[random.random_range(0..3)];
    (cells[0], cells[rows * columns - 1]) = (b'$', b'@');
    let map: Vec<_> = cells.chunks(columns).map(String::from_utf8_lossy).collect();

    let most = [1, 9, 1_000_000_000_000u64][random.random_range(0..3)];
    let mut weights: Vec<_> = (0..1 << kinds).map(|_| random.random_range(0..=most)).collect();
    weights[random.random_range(0..1usize << kinds)] = most;
    let weights: Vec<_> = weights.iter().map(u64::to_string).collect();
    format!("{rows} {columns} {kinds} {health}\n{}\n{}\n", map.join("\n"), weights.join(" "))
}

#[test]
fn the_accepted_gems_solution_agrees_with_ours() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut input: String = (0..400).map(|at| random_game(&mut random, at % 20)).collect();
    // No bags, and the most stones that fit a byte and one more.
    input += "3 0 0\n0 0 4\n";
    input += &even_games([1, 1, 15, 1, 17]).replace("0 0 0\n", "");
    input += &even_games([1, 1, 16, 1, 16]);

    let games = read_gems(&source(&input)).unwrap().into_value();
    let leads = gems_solver::Solver::new().leads(&games).unwrap();
    let expected: String = leads.iter().map(|lead| format!("{}\n", lead.get())).collect();
    let run = run(&built(&gems(|_| {}), "0 0 0\n", "accepted"), &input);
    assert_eq!((run.ending(), str::from_utf8(run.output())), (Ending::Finished, Ok(&*expected)));
}

#[test]
fn the_accepted_maze_solution_agrees_with_ours() {
    let (accepted, mut random) =
        (built(&maze(|_| {}), &bare_maze([1; 5]), "accepted"), ChaCha8Rng::seed_from_u64(2));
    let tie = "1 3 1 1\n$A@\n1 15\n".to_owned();
    let mut uncertain = 0;
    for input in (0..600).map(|_| random_maze(&mut random)).chain([tie, bare_maze([1; 5])]) {
        let maze = read_maze(&source(&input)).unwrap().into_value();
        let thousandths = maze_solver::Solver::new().probability(&maze).unwrap().thousandths();
        let expected = format!("{}.{:03}\n", thousandths / 1000, thousandths % 1000);
        assert_eq!(str::from_utf8(run(&accepted, &input).output()), Ok(&*expected), "{input}");
        uncertain += usize::from(!thousandths.is_multiple_of(1000));
    }
    assert!(uncertain > 100, "{uncertain}");
}

/// `sizes` with one of them changed to each value from 0 to just past `most`'s.
fn around_the_limits(sizes: [usize; 5], most: [usize; 5]) -> impl Iterator<Item = [usize; 5]> {
    (0..5).flat_map(move |at| {
        [0, 1, most[at], most[at] + 1].map(|size| {
            let mut sizes = sizes;
            sizes[at] = size;
            sizes
        })
    })
}

/// Tries `inputs`, and `valid` with a character or two added, dropped or changed.
fn assert_agrees(
    validator: &Program,
    valid: &str,
    inputs: Vec<String>,
    is_valid: impl Fn(&str) -> bool,
) {
    let typos: Vec<_> =
        ",, ,\n,\r\n,0,1,9,-,+,$,@,C,a,\t,18446744073709551617".split(',').collect();
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mistyped = (0..400).map(|_| {
        let mut text = valid.to_owned();
        for _ in 0..random.random_range(1..=2) {
            let start = random.random_range(0..=text.len());
            let end = text.len().min(start + random.random_range(0..=1));
            text.replace_range(start..end, typos[random.random_range(0..typos.len())]);
        }
        text
    });
    let mut accepted = 0;
    for input in
        mistyped.chain(inputs).chain([String::new(), format!("\n{valid}"), format!("{valid}\n")])
    {
        let Ending::Crash(status) = run(validator, &input).ending() else { panic!("{input:?}") };
        assert_eq!(status.code(), Some(if is_valid(&input) { 42 } else { 43 }), "{input:?}");
        accepted += usize::from(is_valid(&input));
    }
    assert!(accepted > 20, "{accepted}");
}

#[test]
fn the_gems_validator_agrees_with_ours() {
    let valid = "3 2 2\n3 2 3 1\n1 2\n\n2 0 0\n1 1 19\n2 1 1\n0 0 0\n";
    let harder = gems(|limits| (limits.bags, limits.bag_size) = (0..=26, 0..=12));
    for (problem, most) in [(gems(|_| {}), [20, 8, 21, 19, 10]), (harder, [20, 8, 26, 19, 12])] {
        let InputLimits::Gems(limits) = &problem else { panic!() };
        let inputs = around_the_limits([2; 5], most).map(even_games).collect();
        let is_valid = |input: &str| validate_gems_within(&source(input), limits).is_ok();
        assert_agrees(&built(&problem, valid, "validators"), valid, inputs, is_valid);
    }
}

#[test]
fn the_maze_validator_agrees_with_ours() {
    let valid = "3 3 2 1\n.$.\nA#B\n.@.\n0 0 10 0\n";
    let harder = maze(|limits| (limits.side, limits.kinds) = (1..=40, 0..=7));
    for (problem, most) in
        [(maze(|_| {}), [30, 30, 5, 5, 100_000]), (harder, [40, 40, 7, 5, 100_000])]
    {
        let InputLimits::Maze(limits) = &problem else { panic!() };
        let shapes = [[30, 29, 1, 1, 1], [25, 30, 1, 1, 1], [26, 30, 1, 1, 1]];
        let inputs = around_the_limits([2; 5], most).chain(shapes).map(bare_maze).collect();
        // Our only warning here is of a map past the contest's shapes.
        let is_valid = |input: &str| {
            validate_maze_within(&source(input), limits)
                .is_ok_and(|maze| maze.warnings().is_empty())
        };
        assert_agrees(&built(&problem, valid, "validators"), valid, inputs, is_valid);
    }
}
