//! Holds every path equal to the reference.

use std::collections::HashMap;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::method::Method;
use crate::reference::State;
use crate::vector::Kernel;
use crate::{BagId, Game, GameError, Player, Position, Progress, SolveError, Solver, tiles};

/// Contest-like games; many colours; more stones than a byte holds; a melt around a byte's limit.
fn games(bags: RangeInclusive<usize>) -> impl Strategy<Value = Game> {
    let shapes = prop_oneof![
        4 => (1..=8_u8, 1..=12_usize, Just(7_usize)),
        1 => (9..=64_u8, 2..=4_usize, Just(20_usize)),
        1 => (1..=3_u8, 1..=2_usize, Just(90_usize)),
        1 => (1..=2_u8, 250..=260_usize, Just(300_usize)),
    ];
    shapes.prop_flat_map(move |(colours, melt, size)| {
        let bags = vec(vec(1..=colours, 0..=size), bags.clone());
        bags.prop_map(move |bags| Game::new(colours.into(), melt, &bags).unwrap())
    })
}

fn with_method(method: Method) -> Solver<'static> {
    let mut solver = Solver::new();
    solver.method = method;
    solver
}

/// The default, and every kernel in both layouts, with tiles and threads from the fewest bags.
fn solvers() -> Vec<Solver<'static>> {
    let eager = |kernel, shared_bags, most_paired_bytes| Method {
        kernel,
        tiled_bags: tiles::INNER_BAGS,
        shared_bags,
        most_paired_bytes,
        uncached_bags: shared_bags,
        wave: 20,
        shared_work: 0,
    };
    let methods = Kernel::available().flat_map(|kernel| {
        [
            eager(kernel, tiles::INNER_BAGS, 0),
            eager(kernel, tiles::INNER_BAGS, u64::MAX),
            eager(kernel, 99, 0),
        ]
    });
    methods.chain([Method::default()]).map(with_method).collect()
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn the_line_and_the_options_follow_the_rules(game in prop_oneof![games(0..=8), games(9..=11)], picks in vec(0..11_usize, 0..3)) {
        let mut opening: Vec<_> = picks.into_iter().filter(|&bag| bag < game.bags().len()).map(BagId::at).collect();
        opening.dedup();
        let play = Solver::new().explain(&game, &opening).unwrap();
        for solver in solvers() {
            prop_assert_eq!(&solver.explain(&game, &opening).unwrap(), &play);
        }

        let (mut state, mut lead, mut seen) = (State::start(&game), 0, HashMap::new());
        prop_assert_eq!(play.turns().len(), game.bags().len());
        for (index, turn) in play.turns().iter().enumerate() {
            let open = (0..state.taken.len()).filter(|&bag| !state.taken[bag]);
            let outcomes: Vec<_> = open.map(|bag| {
                let (next, change) = state.after(&game, bag);
                (bag, change.unsigned_abs(), lead + change + next.lead(&game, &mut seen))
            }).collect();
            if index == opening.len() {
                let options = play.options().iter().map(|option| (option.bag().index(), option.stones(), option.lead().get()));
                prop_assert!(options.eq(outcomes.iter().copied()));
            }
            if let Some(&given) = opening.get(index) {
                prop_assert_eq!((turn.bag(), turn.is_given()), (given, true));
            } else {
                prop_assert_eq!(lead + state.lead(&game, &mut seen), play.lead().get());
                let lowest_best = outcomes.iter().find(|outcome| outcome.2 == play.lead().get()).unwrap();
                prop_assert_eq!(turn.bag().index(), lowest_best.0);
                prop_assert_eq!(turn.declined().is_some(), turn.stones() == 0 && outcomes.iter().any(|outcome| outcome.1 > 0));
            }
            prop_assert_eq!(turn.player() == Player::Alice, state.alice_moves);
            let (next, change) = state.after(&game, turn.bag().index());
            prop_assert_eq!(turn.stones(), change.unsigned_abs());
            prop_assert!(turn.after().cooker().iter().map(|&gems| usize::from(gems)).eq(next.cooker.iter().copied()));
            (state, lead) = (next, lead + change);
        }
        prop_assert_eq!(lead, play.lead().get());
    }

    /// Or `explain` would be refused half way through a game that `lead` solves.
    #[test]
    fn a_move_never_raises_the_memory_needed(game in games(32..=32)) {
        for kernel in Kernel::available() {
            let (method, mut position) = (Method { kernel, ..Method::default() }, Position::start(&game));
            let needed = (0..16).map(|bag| {
                position.take(BagId::at(bag)).unwrap();
                method.bytes_needed(&position)
            });
            let needed: Vec<_> = needed.collect();
            prop_assert!(needed.is_sorted_by(|before, after| before >= after), "{needed:?}");
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn batches_agree_with_minimax(games in prop_oneof![vec(games(0..=10), 0..12), vec(games(3..=4), 30..70)]) {
        let expected: Vec<_> = games.iter().map(|game| State::start(game).lead(game, &mut HashMap::new())).collect();
        prop_assert!(games.iter().map(|game| crate::plain::lead(game, u64::MAX).unwrap().get()).eq(expected.iter().copied()));
        for solver in solvers() {
            prop_assert!(solver.leads(&games).unwrap().iter().map(|lead| lead.get()).eq(expected.iter().copied()));
        }
    }

    /// At these sizes the ring wraps, and the pass for small games stands in for the reference.
    #[test]
    fn tiles_agree_with_the_small_pass(game in games(15..=18)) {
        let expected = with_method(Method { tiled_bags: 99, ..Method::default() }).explain(&game, &[]).unwrap();
        for solver in solvers() {
            prop_assert_eq!(&solver.explain(&game, &[]).unwrap(), &expected);
        }
    }
}

/// With one gem a bag and two to a stone, Alice opens, Bob scores and opens, Alice scores, ….
fn alternating(bags: usize) -> Game {
    Game::new(1, 2, &vec![[1]; bags]).unwrap()
}

#[test]
fn large_games_have_their_closed_forms() {
    assert_eq!(Solver::new().lead(&alternating(26)).unwrap().get(), -1);
    assert_eq!(Solver::new().lead(&alternating(24)).unwrap().get(), 0);
    let all_to_alice = Game::new(1, 1, &[[1; 1000]; 24]).unwrap();
    assert_eq!(Solver::new().lead(&all_to_alice).unwrap().get(), 24_000);
}

/// Games on both sides of each way to split a lane between the stones and a move's stones.
#[test]
fn packing_holds_at_the_edge_of_a_lane() {
    for (most, stones) in [(7, 31), (15, 15), (127, 511), (255, 255)] {
        for (most, stones) in [(most, stones), (most, stones + 1), (most + 1, stones + 1)] {
            // If Alice passes, Bob takes the first colour, in outer bags, and concedes the second.
            let gems = vec![1; 2 * (stones - 1)];
            let mut bags: Vec<&[u8]> = vec![&[]; 7];
            bags.extend([&[2][..]; 2].into_iter().chain(gems.chunks(2 * most)));
            let game = Game::new(2, 2, &bags).unwrap();
            let small = with_method(Method { tiled_bags: 99, ..Method::default() });
            let expected = small.explain(&game, &[]).unwrap();
            for solver in solvers() {
                assert_eq!(solver.explain(&game, &[]).unwrap(), expected);
            }
        }
    }
}

#[test]
fn the_default_budget_holds_the_largest_game() {
    let widest = [Game::new(1, 1, &[[1; 1000]; 32]).unwrap()];
    assert!(solvers().iter().all(|solver| solver.check_budget(&widest).is_ok()));
}

#[test]
fn a_game_past_the_budget_is_refused_before_any_starts() {
    let started = |_| -> ControlFlow<()> { panic!("work began") };
    let refused = Solver::new()
        .max_memory(1 << 20)
        .on_progress(&started)
        .leads(&[alternating(4), alternating(24)]);
    let Err(SolveError::OverBudget { game: 1, needed, .. }) = refused else {
        panic!("{refused:?}")
    };
    assert!(Solver::new().max_memory(needed).explain(&alternating(24), &[]).is_ok());
    assert!(Solver::new().max_memory(needed - 1).explain(&alternating(24), &[]).is_err());
}

#[test]
fn progress_reaches_its_total_and_can_cancel() {
    let (games, left) =
        ([alternating(3), alternating(24), alternating(12)], AtomicU64::new(u64::MAX));
    let watch = |progress: Progress| {
        left.fetch_min(progress.total() - progress.done(), Relaxed);
        ControlFlow::Continue(())
    };
    Solver::new().on_progress(&watch).leads(&games).unwrap();
    assert_eq!(left.swap(u64::MAX, Relaxed), 0);
    Solver::new().on_progress(&watch).explain(&games[1], &[]).unwrap();
    assert_eq!(left.load(Relaxed), 0);
    assert_eq!(
        Solver::new().on_progress(&|_| ControlFlow::Break(())).leads(&games),
        Err(SolveError::Cancelled)
    );
}

#[test]
fn bad_games_and_moves_are_errors() {
    assert_eq!(Game::new(65, 1, &[[1]]), Err(GameError::TooManyColours { colours: 65 }));
    assert_eq!(Game::new(1, 1, &[[1]; 33]), Err(GameError::TooManyBags { bags: 33 }));
    assert_eq!(Game::new(1, 0, &[[1]]), Err(GameError::MeltOutOfRange { melt: 0 }));
    assert_eq!(Game::new(1, 1, &[[1; 1001]]), Err(GameError::BagTooLarge { bag: BagId::at(0) }));
    assert_eq!(
        Game::new(1, 1, &[[1], [0]]),
        Err(GameError::UnknownColour { bag: BagId::at(1), colour: 0 })
    );
    let (game, bag) = (alternating(2), BagId::at(1));
    assert_eq!(Solver::new().explain(&game, &[bag, bag]), Err(SolveError::RepeatedBag { bag }));
    assert!(matches!(
        Solver::new().explain(&game, &[BagId::at(2)]),
        Err(SolveError::UnknownBag { .. })
    ));
}
