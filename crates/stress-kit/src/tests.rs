//! What the kit makes is valid, and its comparison is strict.

use std::ops::ControlFlow;

use input_parser::{Source, read_gems, read_maze};
use maze_solver::{Maze, Probability};

use crate::gems::Games;
use crate::plan::first_round;
use crate::shrink::shrink;
use crate::subject::Subject;
use crate::{Error, Expected, Problem, Size};

fn assert_valid<S: Subject>(input: &S) {
    let text = input.text();
    assert!(S::validated(&text).is_some_and(|read| read.text() == text), "{text}");
}

fn assert_plan_is_valid<S: Subject>() {
    let plan: Vec<_> = first_round::<S>(2).collect();
    let planned = S::SAMPLES.len()
        + S::EDGE_CASES.len()
        + S::BATCHES.iter().map(|batch| batch.in_stress).sum::<usize>();
    assert!(
        plan.len() >= planned
            && S::BATCHES
                .iter()
                .all(|batch| plan.iter().any(|(shape, _)| *shape == batch.shape.name))
    );
    assert!(S::SAMPLES.iter().chain(S::EDGE_CASES).all(|text| S::validated(text).is_some()));
    for (index, (_, input)) in plan.into_iter().enumerate() {
        assert_valid(&input);
        if index % 16 == 0 {
            // Takes every seventh offer, and so also shows that shrinking ends.
            let mut offers = 0;
            shrink(input, |simpler| {
                assert_valid(simpler);
                offers += 1;
                ControlFlow::Continue(offers % 7 == 0)
            });
        }
    }
}

#[test]
fn planned_and_shrunk_games_are_valid() {
    assert_plan_is_valid::<Games>();
}

#[test]
fn planned_and_shrunk_mazes_are_valid() {
    assert_plan_is_valid::<Maze>();
}

#[test]
fn generated_mazes_are_not_trivial() {
    for (shape, maze) in first_round::<Maze>(3).skip(Maze::SAMPLES.len() + Maze::EDGE_CASES.len()) {
        let answer = maze.expected().unwrap().to_string();
        assert!(
            answer != "0.000\n" && answer != "1.000\n" || maze.cells().len() <= 12,
            "{shape}: {}",
            maze.text()
        );
    }
}

#[test]
fn every_shape_has_the_size_asked_for_or_says_why_not() {
    let found = |problem: Problem, shape, size: &Size| match problem.generate(shape, size, 5) {
        Err(Error::NotFound { .. }) => None,
        other => Some(other.unwrap()),
    };
    for (rows, columns, kinds, health) in
        [(1, 1, 0, 7), (1, 9, 6, 1), (9, 1, 2, 1000), (2, 2, 16, 3), (40, 61, 4, 4)]
    {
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
                assert!(about.contains("search") && rows < 40, "{shape}");
                continue;
            };
            let maze = read_maze(&Source::decode(text.as_bytes()).unwrap()).unwrap().into_value();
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
                assert!(about.contains("search") && bags != 8, "{shape}");
                continue;
            };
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
