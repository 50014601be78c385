//! Subset convolution of 20 members modulo 998244353: of plain numbers, which is the fast way, and
//! of another crate's residues, as it would be of any type.

use std::time::Instant;

use ac_library::ModInt998244353 as Residue;
use state_encoding::{Error, PowerSet, Table};

pub(crate) type Operand = Table<PowerSet<u64>, Residue>;

pub(crate) fn operands(members: usize) -> Result<(Operand, Operand), Error> {
    let sets = PowerSet::<u64>::new(members)?;
    let left = Table::from_fn(sets, |set| Residue::new(set.bits() * set.bits() + 1))?;
    Ok((left, Table::from_fn(sets, |set| Residue::new(set.bits() * 1_000_003 + 7))?))
}

fn checksum(members: usize) -> Result<u32, Error> {
    let (left, right) = operands(members)?;
    let numbers = (left.map(|it| it.val())?, right.map(|it| it.val())?);
    let start = Instant::now();
    let product = numbers.0.subset_convolution_mod(&numbers.1, Residue::modulus())?;
    let between = Instant::now();
    let of_residues = left.subset_convolution(&right)?;
    println!("Numbers took {:.0?}, and residues {:.0?}.", between - start, between.elapsed());
    assert!(product == of_residues.map(|it| it.val())?);

    // The definition takes 3^members steps for all sets, so it checks a spread of them.
    for (set, &value) in of_residues.iter().step_by(product.values().len() / 41) {
        assert_eq!(value, set.submasks().map(|part| left[part] * right[set - part]).sum());
    }
    Ok(of_residues.values().iter().fold(Residue::new(0), |sum, value| sum * 3 + value).val())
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
