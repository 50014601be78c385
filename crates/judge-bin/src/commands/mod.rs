//! Each command's arguments, and what it does with them.

pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod package;
pub(crate) mod solve;
pub(crate) mod stress;
pub(crate) mod test;
pub(crate) mod validate;
