//! 256 MiB of zeros, of which one place is written to.

use std::hint::black_box;

use state_encoding::{Below, StateSet, Table};

const BYTES: usize = 256 << 20;

#[divan::bench]
fn table() -> Table<Below, u32> {
    let mut table = Table::new(Below::new(black_box(BYTES / 4)), 0).unwrap();
    table[12_345] = 1;
    table
}

#[divan::bench]
fn state_set() -> StateSet<Below> {
    let mut set = StateSet::new(Below::new(black_box(BYTES * 8))).unwrap();
    set.insert(12_345);
    set
}

#[divan::bench]
fn by_hand() -> Vec<u32> {
    let mut values = vec![0; black_box(BYTES / 4)];
    values[12_345] = 1;
    values
}

/// Says nothing where the system has no `/proc`.
pub(crate) fn report_resident_memory() {
    if let (Some(table), Some(set), Some(by_hand)) =
        (growth(table), growth(state_set), growth(by_hand))
    {
        println!("Resident KiB of 256 MiB of zeros: table {table}, set {set}, by hand {by_hand}\n");
    }
}

fn growth<T>(make: fn() -> T) -> Option<usize> {
    let resident = || {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.split_once("RssAnon:")?.1.split_whitespace().next()?.parse::<usize>().ok()
    };
    let before = resident()?;
    let _kept = black_box(make());
    Some(resident()?.saturating_sub(before))
}
