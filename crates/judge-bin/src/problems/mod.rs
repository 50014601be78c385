//! All that the commands do differently for each problem.

mod cases;
pub(crate) mod gems;
pub(crate) mod maze;
