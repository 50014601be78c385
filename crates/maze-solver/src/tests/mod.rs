//! Holds every path equal to the plain solver, and each promise and limit to its edge.

mod closed_forms;
pub(crate) mod fixtures;
mod limits;
mod manual;
mod memory;
mod methods;
mod policies;
mod tolls;
mod walks;
