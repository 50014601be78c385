//! The sets of a grid's edges that keep all its points connected, counted a point at a time. The
//! frontier is the latest point of each column, and the state says which of those are connected.

use state_encoding::{Error, Partition, SparseLayer};

/// Modulo 2^64.
pub(crate) fn connected_subgraphs(rows: usize, columns: usize) -> Result<u64, Error> {
    let mut ways = SparseLayer::from_entries([(Partition::singletons(columns)?, 1_u64)])?;
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        for (linked, count) in ways.advance() {
            let mut add =
                |next| ways.entry(next, 0).map(|total| *total = total.wrapping_add(count));
            // The new point takes the place of the one above, whose block must not be cut off.
            let with_edge_up = (row > 0).then_some(linked);
            let without = (row == 0 || !linked.is_alone(column)).then(|| linked.isolated(column));
            for next in [with_edge_up, without].into_iter().flatten() {
                add(next)?;
                if column > 0 {
                    add(next.merged(column - 1, column))?;
                }
            }
        }
    }
    Ok(ways.get(Partition::try_from_labels(vec![0; columns])?).copied().unwrap_or(0))
}

/// The same by trying every set of edges.
fn by_trial(rows: usize, columns: usize) -> u64 {
    let points = rows * columns;
    let across = (0..points).filter(|point| point % columns > 0).map(|point| (point - 1, point));
    let edges: Vec<_> = across.chain((columns..points).map(|to| (to - columns, to))).collect();
    let connects = |chosen: &u32| {
        let mut reached = 1_u32;
        for (edge, (from, to)) in edges.iter().enumerate().cycle().take(points * edges.len()) {
            let ends = 1 << from | 1 << to;
            reached |= if chosen >> edge & 1 == 1 && reached & ends != 0 { ends } else { 0 };
        }
        reached.count_ones() as usize == points
    };
    (0..1 << edges.len()).filter(connects).count() as u64
}

fn main() -> Result<(), Error> {
    println!("A grid of 6 by 6 has {} connected spanning subgraphs.", connected_subgraphs(6, 6)?);
    for (rows, columns) in [(1, 3), (3, 1), (2, 4), (3, 3)] {
        assert_eq!(connected_subgraphs(rows, columns)?, by_trial(rows, columns));
    }
    Ok(())
}

#[test]
fn agrees_with_brute_force() -> Result<(), Error> {
    main()
}
