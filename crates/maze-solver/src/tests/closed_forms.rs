//! Mazes too large for the plain solver, whose answers follow from their shape.

use super::{corner_to_corner, trap};
use crate::{Cell, Probability, SolveError, Solver};

/// The chance that at most `most` of `kinds` fair coins come up harmful.
fn at_most(most: u32, kinds: u32) -> Result<Probability, SolveError> {
    Ok(Probability::share(
        (0..1_u32 << kinds).filter(|world| world.count_ones() <= most).count() as u64,
        1 << kinds,
    ))
}

#[test]
fn a_long_corridor_has_its_closed_form() {
    // Each of 12 kinds stands 150 times, so 1000 health survives six of them.
    let maze = corner_to_corner(1, 1802, 12, 1000, |_, column| trap(column % 12));
    assert_eq!(Solver::new().probability(&maze), at_most(6, 12));
    assert_eq!(Solver::new().explain(&maze).map(|policy| policy.probability()), at_most(6, 12));
}

#[test]
fn the_largest_map_full_of_traps_has_its_closed_form() {
    // Every walk crosses each diagonal, and so meets each kind 1332 times or more.
    let maze = corner_to_corner(2000, 2000, 3, 1000, |row, column| trap((row + column) % 3));
    assert_eq!(Solver::new().probability(&maze), at_most(0, 3));
}

#[test]
fn walls_of_traps_have_their_closed_form() {
    let maze =
        corner_to_corner(
            25,
            2000,
            12,
            6,
            |row, _| if row % 2 == 1 { trap(row / 2) } else { Cell::Floor },
        );
    assert_eq!(Solver::new().max_memory(8 << 20).probability(&maze), at_most(5, 12));
}

#[test]
fn sixteen_kinds_have_their_closed_form() {
    let maze = corner_to_corner(1, 18, 16, 5, |_, column| trap(column % 16));
    assert_eq!(Solver::new().probability(&maze), at_most(4, 16));
}

#[test]
fn kinds_that_are_not_on_the_map_cost_nothing() {
    let maze = corner_to_corner(20, 20, 16, 30, |_, _| trap(15));
    assert_eq!(Solver::new().max_memory(1 << 20).probability(&maze), at_most(0, 1));
}
