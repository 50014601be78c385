//! Exits with 42 if standard input is a valid input of the trap maze, and with 43 if not.

fn main() {
    let mut input = Reader::new();
    let (rows, columns) = (input.number("m", ROWS, false), input.number("n", COLUMNS, false));
    let fits = LARGEST_MAPS.iter().any(|&(m, n)| rows <= m && columns <= n);
    input.require(fits, &format!("a map that fits one of {LARGEST_MAPS:?}"));
    let kinds = input.number("K", KINDS, false) as u8;
    input.number("H", HEALTH, true);

    let mut starts = 0;
    for _ in 0..rows {
        for _ in 0..columns {
            let cell =
                input.take(|cell| b".#$@".contains(&cell) || (b'A'..b'A' + kinds).contains(&cell));
            input.require(cell.is_some(), "a cell");
            starts += u32::from(cell == Some(b'$'));
        }
        input.gap(true);
    }
    input.require(starts == 1, "exactly one start");

    let worlds = 1 << kinds;
    let total: u64 = (1..=worlds).map(|at| input.number("a weight", WEIGHT, at == worlds)).sum();
    input.require(total > 0, "a positive weight");
    input.accept();
}
