//! Round trips through every free cell of a grid with obstacles (Luogu P5056), counted a cell at a
//! time. The frontier between the cells that are done and the rest is crossed by unfinished paths.
//! Paths cannot cross each other, so their ends pair up as brackets do. Obstacles leave few of the
//! balanced rows possible, so a sparse layer holds just those.
//!
//! ```text
//!   0   1   2 +---4-+-5-+    The cell in column c has its left edge at position c of the frontier
//! +---+---+---3 cell         and its top at c + 1. Afterwards those are its bottom and its right.
//! ```

use state_encoding::Bracket::{Blank, Close, Open};
use state_encoding::{Brackets, Error, SparseLayer};

/// A free cell, and what lies around it.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) column: usize,
    pub(crate) starts_row: bool,
    pub(crate) free_below: bool,
    pub(crate) free_right: bool,
}

/// The dots of a map, in reading order.
pub(crate) fn free_cells(map: &[impl AsRef<[u8]>]) -> Vec<Cell> {
    let is_free =
        |row: usize, column| map.get(row).and_then(|it| it.as_ref().get(column)) == Some(&b'.');
    let mut cells = Vec::new();
    for (row, text) in map.iter().enumerate() {
        let columns = (0..text.as_ref().len()).filter(|&column| is_free(row, column));
        cells.extend(columns.enumerate().map(|(earlier, column)| Cell {
            column,
            starts_row: earlier == 0,
            free_below: is_free(row + 1, column),
            free_right: is_free(row, column + 1),
        }));
    }
    cells
}

/// Modulo 2^64, which holds the answer up to 12 by 12.
pub(crate) fn cycles(cells: &[Cell]) -> Result<u64, Error> {
    let Some((last, cells)) = cells.split_last() else { return Ok(0) };
    let mut ways = SparseLayer::from_entries([(Brackets::BLANK, 1_u64)])?;
    for &Cell { column, starts_row, free_below, free_right } in cells {
        for (frontier, count) in ways.advance() {
            let frontier = frontier << starts_row.into();
            let rest = frontier.with(column, Blank).with(column + 1, Blank);
            let mut add =
                |next| ways.entry(next, 0).map(|total| *total = total.wrapping_add(count));
            let partner = |end| frontier.partner(end).expect("a frontier is balanced");
            match (frontier.get(column), frontier.get(column + 1)) {
                (Blank, Blank) if free_below && free_right => {
                    add(rest.with(column, Open).with(column + 1, Close))?;
                }
                // The second would close a loop before the last cell.
                (Blank, Blank) | (Open, Close) => {}
                (end, Blank) | (Blank, end) => {
                    if free_below {
                        add(rest.with(column, end))?;
                    }
                    if free_right {
                        add(rest.with(column + 1, end))?;
                    }
                }
                // Joining two like brackets turns the inner one's partner round.
                (Open, Open) => add(rest.with(partner(column + 1), Open))?,
                (Close, Close) => add(rest.with(partner(column), Close))?,
                (Close, Open) => add(rest)?,
            }
        }
    }
    let one_loop = Brackets::BLANK.with(last.column, Open).with(last.column + 1, Close);
    Ok(ways.get(one_loop).filter(|_| !last.starts_row).copied().unwrap_or(0))
}

fn main() -> Result<(), Error> {
    let count = cycles(&free_cells(&["........"; 8]))?;
    println!("A chessboard has {count} Hamiltonian cycles.");
    assert_eq!(count, 4_638_576);

    let count = cycles(&free_cells(&["**..", "....", "....", "...."]))?;
    println!("A grid of 4 by 4 with two cells blocked has {count}.");
    assert_eq!(count, 2);
    Ok(())
}

#[test]
fn finds_the_known_counts() -> Result<(), Error> {
    main()
}
