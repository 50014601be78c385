//! Round trips through every cell of a grid, counted a cell at a time. The frontier between the
//! cells that are done and the rest is crossed by unfinished paths. Paths cannot cross each other, so
//! their ends pair up as brackets do.
//!
//! ```text
//!   0   1   2 +---4-+-5-+    The cell in column c has its left edge at position c of the frontier
//! +---+---+---3 cell         and its top at c + 1. Afterwards those are its bottom and its right.
//! ```

use state_encoding::Bracket::{self, Blank, Close, Open};
use state_encoding::{BracketSpace, Brackets, Error, Table};

/// The frontiers that can follow once the path goes through the cell at `column`.
#[inline(always)]
pub(crate) fn pass_cell(frontier: Brackets, column: usize, is_last: bool) -> [Option<Brackets>; 2] {
    let leave = |rest: Brackets, down: Bracket, right: Bracket| {
        let next = rest.with(column, down).with(column + 1, right);
        if is_last { (right == Blank).then_some(next << 1) } else { Some(next) }
    };
    // Joining two like brackets turns the inner one's partner round.
    let join = |inner, to| leave(frontier.with(frontier.partner(inner)?, to), Blank, Blank);
    match (frontier.get(column), frontier.get(column + 1)) {
        (Blank, Blank) => [leave(frontier, Open, Close), None],
        (end, Blank) | (Blank, end) => [leave(frontier, end, Blank), leave(frontier, Blank, end)],
        (Open, Open) => [join(column + 1, Open), None],
        (Close, Close) => [join(column, Close), None],
        (Close, Open) => [leave(frontier, Blank, Blank), None],
        // This would close a loop before the last cell.
        (Open, Close) => [None, None],
    }
}

/// The frontier that the last cell closes into one loop.
pub(crate) fn before_last_cell(side: usize) -> Brackets {
    Brackets::BLANK.with(side - 1, Open).with(side, Close)
}

/// Modulo 2^64, which holds the answer up to a side of 12.
pub(crate) fn cycles(side: usize) -> Result<u64, Error> {
    let mut ways = Table::new(BracketSpace::new(side + 1)?, 0_u64)?;
    let mut next = ways.clone();
    ways[Brackets::BLANK] = 1;
    for column in (0..side).cycle().take(side * side - 1) {
        for (frontier, count) in &mut ways {
            if *count == 0 {
                continue;
            }
            let count = std::mem::take(count);
            for after in pass_cell(frontier, column, column == side - 1).into_iter().flatten() {
                let total = &mut next[after];
                *total = total.wrapping_add(count);
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    Ok(ways[before_last_cell(side)])
}

fn main() -> Result<(), Error> {
    let count = cycles(12)?;
    println!("A grid of 12 by 12 has {count} Hamiltonian cycles.");
    assert_eq!(count, 1_076_226_888_605_605_706);
    Ok(())
}

#[test]
fn finds_the_known_count() -> Result<(), Error> {
    main()
}
