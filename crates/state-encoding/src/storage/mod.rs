mod allocate;
mod bits;
pub(crate) mod memo;
pub(crate) mod packed;
#[cfg(feature = "rayon")]
mod parallel;
pub(crate) mod rows;
pub(crate) mod set;
mod set_algebra;
pub(crate) mod set_iter;
pub(crate) mod table;
mod transform;
mod whole;
