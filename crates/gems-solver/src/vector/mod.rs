//! Vectors: rows of small numbers, their *lanes*, that one instruction works on all at once.

mod detect;
mod instructions;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use detect::{InstructionSet, with_instructions};
pub(crate) use instructions::{Block, Instructions, Lane};
