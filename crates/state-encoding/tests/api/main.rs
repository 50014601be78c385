//! The public API, in one binary so that it is linked once.

mod brackets;
mod common;
mod conversions;
mod digits;
mod masks;
mod memo;
mod messages;
mod multisets;
mod permutations;
mod released;
mod spaces;
mod storage;
mod transforms;
