//! Subset convolution of 20 members, modulo a prime.

use std::time::Instant;

use state_encoding::{Error, Mask64, PowerSet, Table};

pub(crate) const PRIME: u32 = 998_244_353;

pub(crate) type Operand = Table<PowerSet<u64>, u32>;

fn residue(number: u64) -> u32 {
    (number % u64::from(PRIME)) as u32
}

pub(crate) fn operands(members: usize) -> Result<[Operand; 2], Error> {
    let sets = PowerSet::<u64>::new(members)?;
    let left = Table::from_fn(sets, |set| residue(set.bits() * set.bits() + 1))?;
    Ok([left, Table::from_fn(sets, |set| residue(set.bits() * 1_000_003 + 7))?])
}

fn checksum(members: usize) -> Result<u32, Error> {
    let [left, right] = operands(members)?;
    let start = Instant::now();
    let product = left.subset_convolution_mod(&right, PRIME)?;
    println!("It took {:.3} s.", start.elapsed().as_secs_f64());

    // The definition takes 3^members steps for all sets, so it checks a spread of them.
    for (set, &value) in product.iter().step_by(product.values().len() / 41) {
        let term = |part: Mask64| u64::from(left[part]) * u64::from(right[set - part]);
        assert_eq!(value, set.submasks().fold(0, |sum, part| residue(u64::from(sum) + term(part))));
    }
    Ok(product
        .values()
        .iter()
        .fold(0, |sum, &value| residue(u64::from(sum) * 3 + u64::from(value))))
}

fn main() -> Result<(), Error> {
    let checksum = checksum(20)?;
    println!("The checksum is {checksum}.");
    assert_eq!(checksum, 372_766_800);
    Ok(())
}

#[test]
fn twelve_members_agree_with_the_definition() -> Result<(), Error> {
    checksum(12).map(drop)
}
