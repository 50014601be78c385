//! Domino tilings of a board, a cell at a time. The profile is the set of columns whose next cell
//! is already covered.

use state_encoding::{Error, Mask32, PowerSet, Table};

fn tilings(rows: usize, columns: usize) -> Result<u64, Error> {
    let profiles = PowerSet::new(columns)?;
    let mut ways = Table::new(profiles, 0)?;
    ways[Mask32::EMPTY] = 1;
    for column in (0..rows).flat_map(|_| 0..columns) {
        let mut next = Table::new(profiles, 0)?;
        for (covered, &count) in ways.iter() {
            if covered.contains(column) {
                next[covered.without(column)] += count;
                continue;
            }
            next[covered.with(column)] += count;
            if (profiles.universe() - covered).contains(column + 1) {
                next[covered.with(column + 1)] += count;
            }
        }
        ways = next;
    }
    Ok(ways[Mask32::EMPTY])
}

fn main() -> Result<(), Error> {
    let count = tilings(8, 8)?;
    println!("A chessboard has {count} domino tilings.");
    assert_eq!(count, 12_988_816);
    Ok(())
}

#[test]
fn finds_the_known_count() -> Result<(), Error> {
    main()
}
