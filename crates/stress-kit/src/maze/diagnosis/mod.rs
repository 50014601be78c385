//! How each mistake in a maze solution shows.

mod choices;
mod cycle;
mod numbers;
mod probing;
mod rules;

use maze_solver::Maze;

use crate::diagnosis::{Diagnosed, Suspect};

impl Diagnosed for Maze {
    /// Those that explain a failure most exactly come first.
    const SUSPECTS: &[Suspect<Self>] = &[
        numbers::TRUNCATES,
        numbers::ZERO_WEIGHT,
        rules::INDEPENDENT_TRAPS,
        choices::ONE_EXIT,
        cycle::CYCLE,
        numbers::RARE_WORLDS,
        rules::HURTS_ONCE,
        choices::DECIDES_TOO_EARLY,
    ];
}
