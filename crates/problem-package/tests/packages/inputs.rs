//! Inputs of given sizes, which need not be within any limits.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// `cases` copies of a game whose bags all hold `size` gems.
pub(crate) fn even_games([cases, colours, bags, melt, size]: [usize; 5]) -> String {
    let bag = format!("{size}{}\n", format!(" {colours}").repeat(size));
    format!("{colours} {bags} {melt}\n{}", bag.repeat(bags)).repeat(cases) + "0 0 0\n"
}

/// One game, without the closing line.
pub(crate) fn random_game(random: &mut ChaCha8Rng, bags: usize) -> String {
    let (colours, most) = (random.random_range(1..=8), [2, 5, 10, 60][random.random_range(0..4)]);
    let mut text = format!("{colours} {bags} {}\n", random.random_range(1..=most));
    for _ in 0..bags {
        let size = random.random_range(0..=most * most / 4 + 2);
        text += &size.to_string();
        (0..size).for_each(|_| text += &format!(" {}", random.random_range(1..=colours)));
        text += "\n";
    }
    text
}

/// A start and then floor, with every weight the same.
pub(crate) fn bare_maze([rows, columns, kinds, health, weight]: [usize; 5]) -> String {
    let map = format!("{}\n", ".".repeat(columns)).repeat(rows).replacen('.', "$", 1);
    let weights = vec![weight.to_string(); 1 << kinds].join(" ");
    format!("{rows} {columns} {kinds} {health}\n{map}{weights}\n")
}

/// Mostly traps, to be crossed from one corner to the other.
pub(crate) fn random_maze(random: &mut ChaCha8Rng) -> String {
    let (rows, columns) = (random.random_range(1..=7), random.random_range(2..=7));
    let (kinds, health) = (random.random_range(0..=6u8), random.random_range(0..=5));
    let symbols: Vec<_> = (b'A'..b'A' + kinds).chain(b'A'..b'A' + kinds).chain(*b"...#").collect();
    let mut cells: Vec<_> =
        (0..rows * columns).map(|_| symbols[random.random_range(0..symbols.len())]).collect();
    cells[random.random_range(0..rows * columns)] = b"@#."[random.random_range(0..3)];
    (cells[0], cells[rows * columns - 1]) = (b'$', b'@');
    let map: Vec<_> = cells.chunks(columns).map(String::from_utf8_lossy).collect();

    let most = [1, 9, 1_000_000_000_000u64][random.random_range(0..3)];
    let mut weights: Vec<_> = (0..1 << kinds).map(|_| random.random_range(0..=most)).collect();
    weights[random.random_range(0..1usize << kinds)] = most;
    let weights: Vec<_> = weights.iter().map(u64::to_string).collect();
    format!("{rows} {columns} {kinds} {health}\n{}\n{}\n", map.join("\n"), weights.join(" "))
}
