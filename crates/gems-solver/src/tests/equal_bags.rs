//! Games with equal bags keep their values, and lose most of their sets.

use proptest::prelude::*;

use super::agreement::check_play;
use super::{alternating, config, games_of_equal_bags, random_game, without_runs};
use crate::fast::equal_bags::{InRuns, Purpose};
use crate::fast::remaining::Remaining;
use crate::{Game, Position, Solver};

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn plays_agree_with_the_plain_method(game in games_of_equal_bags(9..=15)) {
        check_play(&game, &[]);
    }
}

proptest! {
    #![proptest_config(config(8))]

    /// These have rows enough to wrap the ring.
    #[test]
    fn large_plays_agree_with_the_whole_table(game in games_of_equal_bags(20..=23)) {
        prop_assert_eq!(Solver::new().explain(&game, &[]), without_runs().explain(&game, &[]));
        prop_assert_eq!(Solver::new().lead(&game), without_runs().lead(&game));
    }
}

/// The lengths of the runs.
fn runs(melt: usize, bags: &[&[u8]], purpose: Purpose) -> Vec<usize> {
    let game = Game::new(20, melt, bags).unwrap();
    let remaining = InRuns::new(Remaining::of(&Position::start(&game)), purpose).remaining;
    let bags: Vec<_> = (0..remaining.bags).collect();
    bags.chunk_by(|_, &bag| remaining.repeats.contains(bag)).map(<[_]>::len).collect()
}

#[test]
fn bags_are_equal_whatever_their_order_their_idle_gems_and_the_colours_of_their_own_stones() {
    let bags: [&[u8]; 6] =
        [&[1, 2], &[1, 4, 4], &[2, 1, 3], &[5, 5, 5, 1], &[2], &[1, 2, 6, 6, 7, 7]];
    assert_eq!(runs(2, &bags, Purpose::Lead), [1, 1, 2, 2]);
}

#[test]
fn passes_go_in_pairs_while_the_game_can_be_tiled() {
    let kept = |others: usize, passes: usize| {
        let bags = [vec![&[1][..]; others], vec![&[][..]; passes]].concat();
        [Purpose::Lead, Purpose::Moves, Purpose::Budget]
            .map(|purpose| runs(2, &bags, purpose).iter().sum::<usize>() - others)
    };
    assert_eq!([kept(20, 0), kept(20, 1), kept(20, 2)], [[0, 0, 0], [1, 1, 1], [0, 2, 2]]);
    assert_eq!([kept(20, 11), kept(20, 12), kept(4, 28)], [[1, 1, 2], [0, 2, 2], [6, 6, 6]]);
}

#[test]
fn thirty_two_bags_of_four_kinds_need_under_a_mebibyte() {
    let solver = Solver::new().max_memory(1 << 20);
    assert_eq!([30, 32].map(|bags| solver.lead(&alternating(bags)).unwrap().get()), [-1, 0]);
    let kinds = random_game(1, 8, 13, 4, 10);
    let bags =
        kinds.bags().cycle().take(32).map(|bag| bag.iter().map(|gem| gem.number()).collect());
    let game = Game::new(8, 13, &bags.collect::<Vec<Vec<u8>>>()).unwrap();
    assert_eq!(solver.explain(&game, &[]).unwrap().lead(), solver.lead(&game).unwrap());
}
