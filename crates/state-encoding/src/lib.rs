#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod brackets;
mod digits;
mod error;
mod knowledge;
mod mask;
mod mixed_radix;
mod multiset;
mod permutation;
mod space;
mod storage;
mod word;

pub use brackets::{Bracket, Brackets};
pub use digits::value::{Base3, Digits};
pub use error::Error;
pub use knowledge::Knowledge;
pub use mask::generic::MaskMethods;
pub use mask::members::Members;
pub use mask::submasks::{Submasks, Supersets};
pub use mask::subsets_of_size::SubsetsOfSize;
pub use mask::value::Mask;
pub use mask::widths::{Mask8, Mask16, Mask32, Mask64, Mask128};
pub use mixed_radix::{MixedDigits, MixedRadix};
pub use multiset::Multiset;
pub use permutation::Permutation;
pub use space::below::Below;
pub use space::brackets::BracketSpace;
pub use space::combinations::Combinations;
pub use space::digits::{DigitSpace, KnowledgeSpace};
pub use space::mapped::Mapped;
pub use space::multisets::Multisets;
pub use space::permutations::Permutations;
pub use space::power_set::PowerSet;
pub use space::product::Product;
pub use space::rows::RowSpace;
pub use space::state_space::StateSpace;
pub use space::states::States;
pub use storage::memo::{Interrupted, Memo, Recall};
pub use storage::packed::PackedTable;
pub use storage::rows::OtherRows;
pub use storage::set::StateSet;
pub use storage::set_iter::StateSetIter;
pub use storage::table::Table;
pub use word::Word;
