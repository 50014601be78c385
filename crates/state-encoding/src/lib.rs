#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod digits;
mod error;
mod knowledge;
mod mask;
mod mixed_radix;
mod space;
mod storage;
mod word;

pub use digits::{Base3, Digits};
pub use error::Error;
pub use knowledge::Knowledge;
pub use mask::{
    Mask, Mask8, Mask16, Mask32, Mask64, Mask128, Members, Submasks, SubsetsOfSize, Supersets,
};
pub use mixed_radix::{MixedDigits, MixedRadix};
pub use space::{
    Below, Combinations, DigitSpace, KnowledgeSpace, PowerSet, Product, StateSpace, States,
};
pub use storage::{StateSet, Table};
pub use word::Word;
