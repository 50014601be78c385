//! The time and memory that a package gives, and what it refuses or warns of.

use problem_package::{Error, Format, InputLimits, Package, Test};

use crate::{bare_maze, even_games, file, gems, maze};

fn games(cases: usize, bags: usize) -> InputLimits {
    gems(|limits| (limits.cases, limits.bags) = (0..=cases, 0..=bags))
}

fn mazes(side: usize, kinds: usize, health: usize) -> InputLimits {
    maze(|limits| (limits.side, limits.kinds, limits.health) = (1..=side, 1..=kinds, 1..=health))
}

#[test]
fn time_and_memory_are_as_the_manual_says() {
    let (game, map) = (even_games([1; 5]), bare_maze([1; 5]));
    for (limits, input, seconds, mebibytes) in [
        (games(20, 21), &game, 10, 320),
        (games(20, 24), &game, 23, 320),
        (games(20, 26), &game, 63, 512),
        (mazes(30, 5, 5), &map, 1, 512),
        (mazes(30, 10, 5), &map, 8, 512),
        // On a map of one cell, adding up the weights of all knowledge is most of the work.
        (mazes(1, 16, 1), &map, 60, 1024),
    ] {
        let [icpc, kattis] = [Format::Icpc, Format::Kattis]
            .map(|format| Package::new(&limits, format, &[Test::new("a", input, "")]).unwrap());
        let stated = file(&icpc, "problem.yaml").split_once("limits:\n").unwrap().1;
        assert_eq!(stated, format!("  time_limit: {seconds}.0\n  memory: {mebibytes}\n"));
        assert!(file(&kattis, ".ini").ends_with(&format!("\ntimelimit={seconds}\n")));
    }
}

#[test]
fn only_limits_out_of_reach_are_refused() {
    let light = |cases, bags, colours| {
        gems(|it| {
            (it.cases, it.bags, it.colours, it.bag_size) = (0..=cases, 0..=bags, 0..=colours, 0..=1)
        })
    };
    // The last three are the costliest that an earlier release packaged.
    let gems = [games(20, 28), games(1, 29), light(909, 23, 0), light(4, 29, 64), light(9, 29, 8)];
    let within = [mazes(30, 13, 5), mazes(30, 5, 1000), mazes(2000, 5, 5)];
    for limits in gems.into_iter().chain(within) {
        assert_eq!(limits.check_reach(), Ok(()), "{limits:?}");
    }
    for limits in [
        games(20, 29),
        games(1, 30),
        games(usize::MAX, 32),
        mazes(30, 14, 5),
        mazes(2000, 16, 1000),
    ] {
        assert!(matches!(limits.check_reach(), Err(Error::OutOfReach { .. })), "{limits:?}");
        let package = Package::new(&limits, Format::Kattis, &[Test::new("a", "", "")]);
        assert_eq!(package.err(), limits.check_reach().err());
    }
}

#[test]
fn a_range_must_be_supported() {
    let empty = std::ops::RangeInclusive::new(2, 1);
    for limits in [
        gems(|limits| limits.bags = 0..=33),
        gems(|limits| limits.melt = 0..=19),
        gems(|limits| limits.cases = empty),
        maze(|limits| limits.kinds = 1..=usize::MAX),
    ] {
        assert!(matches!(limits.check_reach(), Err(Error::BadLimit { .. })), "{limits:?}");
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

/// The configuration and the warnings for 45 tests, of which `large` reach the limits.
fn for_hydro(cases: usize, bags: usize, large: usize) -> (String, String) {
    let input = |at| even_games([cases, 8, if at < large { bags } else { 5 }, 9, 10]);
    let tests: Vec<_> = (0..Package::MOST_TESTS).map(|at| Test::new("a", input(at), "")).collect();
    let package = Package::new(&games(cases, bags), Format::Hydro, &tests).unwrap();
    assert!(package.files().len() <= 100);
    (file(&package, "config.yaml").to_owned(), package.warnings().collect())
}

fn times(configuration: &str) -> Vec<u64> {
    let times =
        configuration.lines().filter_map(|line| line.strip_suffix("ms }")?.rsplit(' ').next());
    times.map(|time| time.parse().unwrap()).collect()
}

/// The model solution is expected to need 0.84 s for a large test, and the contest gave 10 s.
#[test]
fn on_hydro_small_tests_give_up_time_first_and_none_gets_less_than_it_needs() {
    for (large, small_time, large_time) in
        [(0, 600, 600), (1, 500, 7950), (12, 500, 1100), (13, 500, 3300)]
    {
        let times = times(&for_hydro(20, 21, large).0);
        assert_eq!((times.len(), times[0], times[44]), (45, small_time, large_time), "{large}");
    }
}

#[test]
fn hydro_takes_the_times_for_java_too_or_the_setting_is_named() {
    for (bags, large, total, takes_extra_time_away) in [
        (21, 2, 22_500..=30_000, false),
        (21, 45, 30_001..=60_000, true),
        (26, 2, 60_001..=u64::MAX, false),
    ] {
        let (configuration, warnings) = for_hydro(20, bags, large);
        let time = times(&configuration).iter().sum::<u64>();
        assert!(total.contains(&time), "{bags} {large}: {time}");
        assert_eq!(configuration.contains("time_limit_rate: { java: 1,"), takes_extra_time_away);
        let setting = format!("`total_time_limit` from 60 to {}", (2 * time).div_ceil(1000));
        assert!(if time > 30_000 { warnings.contains(&setting) } else { warnings.is_empty() });
        assert_eq!(warnings.contains("refuse every submission"), time > 60_000);
    }
}

#[test]
fn hydro_takes_the_memory_or_the_setting_is_named() {
    let (configuration, warnings) = for_hydro(1, 26, 1);
    assert!(configuration.contains("memory: 512m\n") && warnings.is_empty(), "{warnings}");
    let (configuration, warnings) = for_hydro(1, 28, 1);
    assert!(configuration.contains("memory: 2048m\n"));
    assert!(warnings.contains("`memoryMax` from 512m to 2048m"), "{warnings}");

    // Other formats give this version 1024 MiB, but its model solution fits in 512.
    let tests = [Test::new("a", bare_maze([1; 5]), "")];
    let package = Package::new(&mazes(1, 16, 1), Format::Hydro, &tests).unwrap();
    assert!(file(&package, "config.yaml").contains("memory: 512m\n"));
    assert_eq!(package.warnings().len(), 0);
}
