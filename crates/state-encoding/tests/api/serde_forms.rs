//! The stored forms, which later releases must still read.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::from_str;
use state_encoding::*;

fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(from_str::<T>(json).unwrap(), value);
}

#[test]
fn values_are_stored_as_their_words() -> Result<(), Error> {
    assert_stored_as(Mask8::try_from_members([0, 7])?, "129");
    assert_stored_as(Mask128::below(128)?, "340282366920938463463374607431768211455");
    assert_stored_as(Digits::<10, u32>::try_from_digits([1, 2, 3])?, "321");
    assert_stored_as(Knowledge::<u8>::ignorant(2)?.with(0, Some(true)), "7");
    assert_stored_as(MixedRadix::new([2, 3])?, "[2,3]");
    assert_stored_as(MixedRadix::new([2, 3])?.pack([1, 2])?, "5");
    assert_stored_as(Multiset::<u8>::try_from_members([0, 2, 2])?, "25");
    assert_stored_as(Permutation::try_from_items([2, 0, 1])?, "[2,0,1]");
    assert_stored_as(Brackets::BLANK.with(0, Bracket::Open).with(2, Bracket::Close), "19");
    assert_stored_as(Partition::singletons(4)?.merged(0, 2), "[0,1,0,2]");
    assert_stored_as(PartialPermutation::<3>::try_from_items([9, 0])?, "[9,0]");
    Ok(())
}

#[test]
fn lists_and_layers_are_stored_in_their_order() -> Result<(), Error> {
    let list = Listed::new([7, 5])?;
    assert_stored_as(list.moves(|_| [5, 7])?.into_values(), "[[1,0],[1,0]]");
    assert_stored_as(list, "[7,5]");
    assert_stored_as(SparseLayer::from_entries([(7, true), (5, false)])?, "[[7,true],[5,false]]");
    Ok(())
}

#[test]
fn loading_validates() {
    assert!(from_str::<Mask8>("256").is_err());
    assert!(from_str::<Base3<u8>>("243").is_err());
    assert!(from_str::<Knowledge<u8>>("243").is_err());
    assert!(from_str::<MixedRadix>("[2,0]").is_err());
    assert!(from_str::<Permutation>("[0,0]").is_err());
    assert!(from_str::<PartialPermutation<2>>("[4,4]").is_err());
    assert!(from_str::<PartialPermutation<2>>("[255]").is_err());
    assert!(from_str::<PartialPermutation<2>>("[4,5,6]").is_err());
    assert!(from_str::<Partition>("[0,2]").is_err());
    assert!(from_str::<Partition>(&format!("{:?}", [0; 17])).is_err());
    assert!(from_str::<Listed<i32>>("[7,5,7]").is_err());
    assert!(from_str::<SparseLayer<i32, bool>>("[[7,true],[7,false]]").is_err());
    assert!(from_str::<Brackets>(&3_u64.pow(32).to_string()).is_err());
}
