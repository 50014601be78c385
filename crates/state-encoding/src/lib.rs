#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod allocate;
mod error;
mod ordered_map;
mod word;

/// States, packed small.
mod value {
    pub(crate) mod brackets;
    pub(crate) mod digits;
    pub(crate) mod knowledge;
    pub(crate) mod mask;
    pub(crate) mod multiset;
    pub(crate) mod partial_permutation;
    pub(crate) mod partition;
    pub(crate) mod permutation;
}

/// Ways to number states from 0.
mod space {
    pub(crate) mod below;
    mod bracket_tables;
    pub(crate) mod brackets;
    pub(crate) mod combinations;
    pub(crate) mod digits;
    pub(crate) mod handles;
    pub(crate) mod listed;
    pub(crate) mod mapped;
    pub(crate) mod messages;
    pub(crate) mod mixed_radix;
    pub(crate) mod multisets;
    pub(crate) mod partial_permutations;
    pub(crate) mod partitions;
    pub(crate) mod permutations;
    pub(crate) mod power_set;
    pub(crate) mod product;
    pub(crate) mod rows;
    pub(crate) mod state_space;
}

/// What holds something for each state.
mod storage {
    mod bits;
    pub(crate) mod memo;
    pub(crate) mod moves;
    pub(crate) mod packed;
    #[cfg(feature = "rayon")]
    mod parallel;
    #[cfg(test)]
    mod plain_bits;
    #[cfg(all(test, not(feature = "rayon")))]
    mod plain_parallel;
    pub(crate) mod rows;
    pub(crate) mod set;
    pub(crate) mod sparse;
    pub(crate) mod table;
}

/// Sums and products of tables over all subsets.
mod transform {
    mod convolutions;
    mod modular;
    mod modulus;
    mod subset_convolution;
    mod sums;
}

pub use error::Error;
pub use space::below::Below;
pub use space::brackets::BracketSpace;
pub use space::combinations::Combinations;
pub use space::digits::{DigitSpace, KnowledgeSpace};
pub use space::handles::{Handle, Handles};
pub use space::listed::Listed;
pub use space::mapped::Mapped;
pub use space::mixed_radix::{MixedDigits, MixedRadix};
pub use space::multisets::Multisets;
pub use space::partial_permutations::PartialPermutations;
pub use space::partitions::Partitions;
pub use space::permutations::Permutations;
pub use space::power_set::PowerSet;
pub use space::product::Product;
pub use space::rows::RowSpace;
pub use space::state_space::{StateSpace, States};
pub use storage::memo::{Interrupted, Memo, Recall};
pub use storage::moves::Moves;
pub use storage::packed::PackedTable;
pub use storage::rows::OtherRows;
pub use storage::set::{StateSet, StateSetIter};
pub use storage::sparse::SparseLayer;
pub use storage::table::Table;
pub use value::brackets::{Bracket, Brackets};
pub use value::digits::{Base3, Digits};
pub use value::knowledge::Knowledge;
pub use value::mask::methods::{Mask8, Mask16, Mask32, Mask64, Mask128, MaskMethods};
pub use value::mask::subsets::{Submasks, SubsetsOfSize, Supersets};
pub use value::mask::{Mask, Members};
pub use value::multiset::{Multiset, MultisetMembers};
pub use value::partial_permutation::PartialPermutation;
pub use value::partition::Partition;
pub use value::permutation::Permutation;
pub use word::Word;
