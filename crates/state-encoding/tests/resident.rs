//! In a binary of its own, since other tests would change what is resident.
#![cfg(target_os = "linux")]

use std::hint::black_box;

use state_encoding::*;

#[test]
fn zeroed_storage_takes_memory_only_where_it_is_touched() -> Result<(), Error> {
    const BYTES: usize = 256 << 20;
    let mut table = Table::new(Below::new(BYTES / 8), 0.0_f64)?;
    let mut set = StateSet::new(Below::new(BYTES * 8))?;
    let mut packed = PackedTable::<_, 2>::new(Below::new(BYTES * 4), 0)?;
    let mut memo = Memo::new(Below::new(BYTES), |_, _| Ok(1_u8))?;
    table[9] = 1.0;
    set.insert(9);
    packed.set(9, memo.get(9)?);
    black_box((&table, &set, &packed, &memo));

    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    assert!(peak.parse::<usize>().unwrap() << 10 < BYTES / 4, "{peak} KiB");
    Ok(())
}
