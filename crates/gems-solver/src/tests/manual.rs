//! The figures that `docs/gems.md` works by hand.

use state_encoding::StateSpace;

use crate::{Game, plain};

#[test]
fn the_worked_table_is_what_the_plain_method_fills() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/gems.md");
    let page = std::fs::read_to_string(page).unwrap();
    let game = Game::new(1, 3, &[vec![1], vec![1; 2], vec![1; 4]]).unwrap();
    let stones = plain::stones_made(&game).unwrap();
    let leads = plain::leads(&game, &stones).unwrap();
    let rows = stones.space().states().rev().map(|set| {
        let numbers: Vec<_> = set.members().map(|bag| (bag + 1).to_string()).collect();
        let gems: usize = set.members().map(|bag| game.gems_at(bag).len()).sum();
        let moves = (0..3).map(|bag| {
            let (gain, then) = (stones[set.with(bag)] - stones[set], leads[set.with(bag)]);
            match gain {
                _ if set.contains(bag) => String::new(),
                0 => format!("−{then} "),
                _ => format!("{gain} + {then} "),
            }
        });
        let (numbers, moves) = (numbers.join(", "), moves.collect::<Vec<_>>().join("| "));
        format!("| {{{numbers}}} | {gems} | {} | {moves}| {} |", stones[set], leads[set])
    });
    let written: Vec<_> = page.lines().filter(|line| line.starts_with("| {")).collect();
    assert_eq!(written, rows.collect::<Vec<_>>());
}

#[test]
fn the_lead_reaches_210_within_the_contests_limits() {
    let game = Game::new(1, 1, &[[1; 10]; 21]).unwrap();
    assert_eq!(crate::Solver::new().lead(&game).unwrap().get(), 210);
}
