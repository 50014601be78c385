//! All that the commands do differently for each problem.

mod cases;
pub(crate) mod gems;
mod jury;
pub(crate) mod maze;
