use problem_package::{Error, Format, Package, Test};

use crate::{even_games, gems, maze};

#[test]
fn limits_out_of_reach_are_refused() {
    let games = |cases, bags| gems(|limits| (limits.cases, limits.bags) = (0..=cases, 0..=bags));
    let mazes = |side, kinds, health| {
        maze(|limits| {
            (limits.side, limits.kinds, limits.health) = (1..=side, 1..=kinds, 1..=health)
        })
    };
    for problem in
        [games(20, 26), games(1, 28), mazes(30, 12, 5), mazes(30, 5, 1000), mazes(1000, 5, 5)]
    {
        assert_eq!(problem.check_reach(), Ok(()), "{problem:?}");
    }
    let too_hard = [
        games(20, 27),
        games(1, 29),
        games(usize::MAX, 32),
        mazes(30, 13, 5),
        mazes(2000, 16, 1000),
    ];
    for problem in too_hard {
        assert!(matches!(problem.check_reach(), Err(Error::OutOfReach { .. })), "{problem:?}");
        let package = Package::new(&problem, Format::Kattis, &[Test::new("a", "", "")]);
        assert_eq!(package.err(), problem.check_reach().err());
    }
}

#[test]
fn a_range_must_be_supported() {
    let empty = std::ops::RangeInclusive::new(2, 1);
    let problems = [
        gems(|limits| limits.bags = 0..=33),
        gems(|limits| limits.melt = 0..=19),
        gems(|limits| limits.cases = empty),
        maze(|limits| limits.kinds = 1..=usize::MAX),
    ];
    for problem in problems {
        assert!(matches!(problem.check_reach(), Err(Error::BadLimit { .. })), "{problem:?}");
    }
}

#[test]
fn tests_must_be_valid_and_not_too_many() {
    let refusal = |tests: &[Test]| Package::new(&gems(|_| {}), Format::Kattis, tests).unwrap_err();
    let valid = Test::new("a", "0 0 0\n", "");
    for tests in [vec![], vec![valid.clone().sample(true)], vec![valid.clone(); 46]] {
        assert!(matches!(refusal(&tests), Error::TestCount { most: 45, .. }));
    }
    let too_large = Test::new("large", even_games([1, 1, 22, 1, 1]), "");
    let message = refusal(&[valid, too_large]).to_string();
    assert!(message.starts_with("test 2 (large) is not valid: 1:3: "), "{message}");
}

#[test]
fn hydro_gets_no_limits_that_the_accepted_solution_would_miss() {
    let harder = gems(|limits| limits.bags = 0..=26);
    let tests = vec![Test::new("a", even_games([20, 8, 26, 2, 1]), ""); 8];
    assert!(Package::new(&harder, Format::Kattis, &tests).is_ok());
    assert!(Package::new(&harder, Format::Hydro, &tests[..4]).is_ok());
    let refusal = Package::new(&harder, Format::Hydro, &tests).unwrap_err();
    assert!(matches!(refusal, Error::TooSlowForHydro { seconds: 61.., most: 60, .. }));
}

/// On a map of one cell, adding up the weights of all knowledge is most of the work.
#[test]
fn many_kinds_need_time_even_on_the_smallest_map() {
    let problem =
        maze(|limits| (limits.side, limits.kinds, limits.health) = (1..=1, 1..=16, 1..=1));
    let tests = [Test::new("alone", "1 1 1 1\n$\n1 1\n", "0.000\n")];
    let package = Package::new(&problem, Format::Kattis, &tests).unwrap();
    assert!(package.files().any(|(_, text)| text.contains("timelimit='60'")));
}
