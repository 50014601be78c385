//! Shapes that are found by search: small mazes on which a plausible short cut prints another answer.

mod cycle;
mod detours;
mod hunt;
mod near_tie;

pub(super) use cycle::CYCLE;
pub(super) use detours::{BACKTRACK, DEAD_END, SECOND_STEP};
pub(super) use near_tie::NEAR_TIE;
