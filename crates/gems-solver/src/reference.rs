//! Minimax that plays out the rules. It shares nothing with the solver, and is its oracle.

use std::collections::HashMap;

use crate::Game;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) taken: Vec<bool>,
    pub(crate) cooker: Vec<usize>,
    pub(crate) alice_moves: bool,
}

impl State {
    pub(crate) fn start(game: &Game) -> Self {
        Self {
            taken: vec![false; game.bags().len()],
            cooker: vec![0; game.colours()],
            alice_moves: true,
        }
    }

    /// The state after taking `bag`, and the change in Alice's lead.
    pub(crate) fn after(&self, game: &Game, bag: usize) -> (Self, i32) {
        let mut next = self.clone();
        next.taken[bag] = true;
        for gem in game.bags().nth(bag).unwrap() {
            next.cooker[usize::from(gem.number()) - 1] += 1;
        }
        let stones: usize = next.cooker.iter().map(|gems| gems / game.melt()).sum();
        next.cooker.iter_mut().for_each(|gems| *gems %= game.melt());
        next.alice_moves ^= stones == 0;
        (next, if self.alice_moves { stones as i32 } else { -(stones as i32) })
    }

    /// What Alice adds to her lead from here on.
    pub(crate) fn lead(&self, game: &Game, seen: &mut HashMap<Self, i32>) -> i32 {
        if let Some(&lead) = seen.get(self) {
            return lead;
        }
        let leads = (0..self.taken.len()).filter(|&bag| !self.taken[bag]).map(|bag| {
            let (next, change) = self.after(game, bag);
            change + next.lead(game, seen)
        });
        let lead = if self.alice_moves { leads.max() } else { leads.min() }.unwrap_or(0);
        seen.insert(self.clone(), lead);
        lead
    }
}
