//! The table that the manual works by hand.

use state_encoding::Knowledge;

use super::fixtures::drawn;
use crate::plain::Values;

#[test]
fn the_worked_table_is_the_plain_solvers() {
    let page = include_str!("../../../../docs/maze.md");
    assert!(page.contains("    1 7 2 2\n    @AA$BB@\n    1 4 3 2\n"));
    let maze = drawn(&["@AA$BB@"], 2, &[1, 4, 3, 2]);
    let values = Values::new(&maze).unwrap();
    let words = [("harmless", Some(false)), ("harmful", Some(true)), ("unknown", None)];
    let pairs = words.into_iter().flat_map(|b| words.map(|a| (a, b)));
    for (number, ((a, a_is), (b, b_is))) in pairs.enumerate() {
        let known = Knowledge::ignorant(2).unwrap().with(0, a_is).with(1, b_is);
        let [one, two] = [1, 2].map(|health| values.stand(known, health, maze.start()));
        let row = format!("| {number} | {b} | {a} | {} | {one} | {two} |", values.possible[known]);
        assert!(page.contains(&row), "{row}");
    }
}
