//! What the kit makes is valid, and its comparison is strict.

use std::ops::ControlFlow;

use input_parser::{Source, read_gems};
use maze_solver::{Maze, Probability};

use crate::making::input::{Input, Made};
use crate::making::plan::{Plan, first_round};
use crate::making::shrink::shrink;
use crate::problems::gems::games::Games;
use crate::progress::Watch;
use crate::{Error, Expected, Problem, Size, Version};

/// The inputs that are made for a first round.
fn made<I: Input>(seed: u64) -> Vec<Made<I>> {
    let plan = Plan { limits: Size::default(), seed };
    let made: Vec<_> = first_round::<I>().map(|slot| plan.fill(slot, Watch::NOBODY)).collect();
    assert!(made.iter().all(|inputs| !inputs.is_empty()), "a shape gave no valid input");
    made.into_iter().flatten().collect()
}

fn assert_valid<I: Input>(input: &I) {
    let text = input.text();
    assert!(
        I::validated(&text, &Size::default()).is_some_and(|read| read.text() == text),
        "{text}"
    );
}

fn assert_valid_when_shrunk<I: Input>(made: Vec<Made<I>>) {
    assert!(I::FIXED.iter().all(|(_, text)| I::validated(text, &Size::default()).is_some()));
    for (index, Made { input, .. }) in made.into_iter().enumerate() {
        assert_valid(&input);
        if index % 16 == 0 {
            // Takes every seventh offer, and so also shows that shrinking ends.
            let mut offers = 0;
            shrink(input, I::edits, |simpler| {
                assert_valid(simpler);
                offers += 1;
                ControlFlow::Continue(offers % 7 == 0)
            });
        }
    }
}

#[test]
fn planned_and_shrunk_games_are_valid() {
    assert_valid_when_shrunk(made::<Games>(2));
}

#[test]
fn planned_mazes_are_valid_and_not_trivial() {
    let made = made::<Maze>(2);
    for Made { input: maze, known } in &made {
        let expected = maze.expected(Watch::NOBODY).unwrap();
        assert!(known.as_ref().is_none_or(|known| *known == expected), "{}", maze.text());
        let is_trivial = ["0.000\n", "1.000\n"].contains(&&*expected.to_string());
        assert!(!is_trivial || maze.cells().len() <= 12, "{}", maze.text());
    }
    assert_valid_when_shrunk(made);
}

#[test]
fn every_shape_has_the_size_asked_for_or_says_why_not() {
    let found = |problem: Problem, shape, size: &Size| match problem.generate(shape, size, 5) {
        Err(Error::NotFound { .. }) => None,
        other => Some(other.unwrap()),
    };
    for (rows, columns, kinds, health) in [
        (1, 1, 0, 7),
        (1, 9, 6, 1),
        (9, 1, 2, 1000),
        (2, 2, 16, 3),
        (40, 61, 4, 4),
        (41, 7, 10, 5),
        (60, 60, 6, 300),
    ] {
        let size = Size {
            rows: Some(rows),
            columns: Some(columns),
            kinds: Some(kinds),
            health: Some(health),
            ..Size::default()
        };
        for info in Problem::Maze.shapes() {
            let (shape, about) = (info.name(), info.about());
            let Some(text) = found(Problem::Maze, shape, &size) else {
                let has_a_core =
                    about.contains("search") || ["fork", "rare-world"].contains(&shape);
                assert!(has_a_core && rows < 40, "{shape}");
                continue;
            };
            let maze = Maze::validated(&text, &size).unwrap();
            assert_eq!(
                (maze.rows(), maze.columns(), maze.kinds(), maze.health()),
                (rows, columns, kinds, health)
            );
        }
    }
    for (cases, bags, colours, melt, bag_size) in [
        (0, 0, 0, 1, 0),
        (2, 3, 0, 1, 4),
        (2, 3, 1, 1, 0),
        (2, 32, 64, 1000, 1000),
        (3, 8, 4, 2, 3),
        (2, 26, 64, 3, 10),
    ] {
        let size = Size {
            cases: Some(cases),
            bags: Some(bags),
            colours: Some(colours),
            melt: Some(melt),
            bag_size: Some(bag_size),
            ..Size::default()
        };
        for info in Problem::Gems.shapes() {
            let (shape, about) = (info.name(), info.about());
            let Some(text) = found(Problem::Gems, shape, &size) else {
                assert!(about.contains("search") && bags != 8 && bags != 26, "{shape}");
                continue;
            };
            assert!(Games::validated(&text, &size).is_some(), "{shape}");
            let games = read_gems(&Source::decode(text.as_bytes()).unwrap()).unwrap().into_value();
            assert!(
                games
                    .iter()
                    .map(|game| (game.bags().len(), game.colours(), game.melt()))
                    .eq(vec![(bags, colours, melt); cases])
            );
            assert!(games.iter().flat_map(|game| game.bags()).all(|bag| bag.len() <= bag_size));
        }
    }
}

#[test]
fn only_the_right_tokens_pass() {
    let passes = |part, whole, output: &str| {
        Expected::maze(Probability::new(part, whole).unwrap()).compare(output.as_bytes()).is_ok()
    };
    assert!(
        ["0.000", "0.000 \r\n\r\n", "\u{FEFF}0.000\n"].iter().all(|output| passes(0, 1, output))
    );
    assert!(
        !["", "nan", "-nan", "-0.000", "0", "0.00", "0.0000", ".000", "0.000 0.000"]
            .iter()
            .any(|output| passes(0, 1, output))
    );
    assert!(
        passes(1, 16, "0.062")
            && passes(1, 16, "0.063")
            && !passes(1, 16, "0.064")
            && !passes(1, 16, "0.061")
    );
    assert!(passes(1999, 2000, "0.999") && !passes(62_501, 1_000_000, "0.062"));
}

fn suite(problem: Problem, limits: &Size) -> Vec<crate::TestCase> {
    Version::new(problem, limits).unwrap().suite(4, &|_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn a_suite_reaches_its_limits_and_never_passes_them() {
    let harder = Size {
        rows: Some(40),
        columns: Some(33),
        kinds: Some(6),
        health: Some(7),
        ..Size::default()
    };
    let easier = Size {
        rows: Some(8),
        columns: Some(8),
        kinds: Some(1),
        max_weight: Some(9),
        ..Size::default()
    };
    for (limits, largest) in [
        (Size::default(), &["30 29 5 5\n", "25 30 5 5\n"][..]),
        (harder, &["40 33 6 7\n"]),
        (easier, &["8 8 1 5\n"]),
    ] {
        let tests = suite(Problem::Maze, &limits);
        assert!(tests.len() <= 45 && tests[0].is_sample());
        assert!(
            largest.iter().all(|header| tests.iter().any(|test| test.input().starts_with(header)))
        );
        assert!(tests.iter().all(|test| Maze::validated(test.input(), &limits).is_some()));
        assert!(!tests.iter().any(|test| test.expected().is_tie()));
        assert!(tests.iter().all(|test| Problem::Maze.test_kinds().contains(&test.kind())));
    }
    let limits = Size {
        cases: Some(2),
        bags: Some(22),
        colours: Some(11),
        melt: Some(25),
        bag_size: Some(14),
        ..Size::default()
    };
    let tests = suite(Problem::Gems, &limits);
    assert!(tests.iter().all(|test| Games::validated(test.input(), &limits).is_some()));
    for part in ["11 22 ", " 22 25\n", "\n14 "] {
        assert!(tests.iter().any(|test| test.input().contains(part)), "{part}");
    }
}

#[test]
fn making_a_suite_can_be_cancelled() {
    let limits = Size { bags: Some(32), ..Size::default() };
    let stop_at_the_largest = |progress: crate::Progress| match progress.passed() {
        8.. => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let suite = Version::new(Problem::Gems, &limits).unwrap().suite(1, &stop_at_the_largest);
    assert!(matches!(suite, Err(Error::Cancelled)));
}
