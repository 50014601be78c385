//! Subset convolution of 20 members, over another crate's residues modulo 998244353.

use std::time::Instant;

use ac_library::ModInt998244353 as Residue;
use state_encoding::{Error, PowerSet, Table};

pub(crate) type Operand = Table<PowerSet<u64>, Residue>;

pub(crate) fn operands(members: usize) -> Result<(Operand, Operand), Error> {
    let sets = PowerSet::<u64>::new(members)?;
    let left = Table::from_fn(sets, |set| Residue::new(set.bits() * set.bits() + 1))?;
    Ok((left, Table::from_fn(sets, |set| Residue::new(set.bits() * 1_000_003 + 7))?))
}

fn main() -> Result<(), Error> {
    let (left, right) = operands(20)?;
    let start = Instant::now();
    let product = left.subset_convolution(&right)?;
    let seconds = start.elapsed().as_secs_f64();
    let checksum = product.values().iter().fold(Residue::new(0), |sum, value| sum * 3 + value);
    println!("{seconds:.3} s, checksum {checksum}");

    // The definition takes 3^20 steps for all sets, so it checks a spread of them.
    for (set, &value) in product.iter().step_by(25_575) {
        assert_eq!(value, set.submasks().map(|part| left[part] * right[set - part]).sum());
    }
    assert_eq!(checksum.val(), 372_766_800);
    Ok(())
}

#[test]
fn agrees_with_the_definition() -> Result<(), Error> {
    main()
}
