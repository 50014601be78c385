#![doc = include_str!("../README.md")]

mod contents;
mod cost;
mod description;
mod error;
mod formats;
mod gems;
mod limits;
mod maze;
mod older;
mod package;
mod test;

pub use error::Error;
pub use formats::Format;
pub use limits::InputLimits;
/// The older name of [`InputLimits`].
pub use limits::InputLimits as Problem;
pub use package::Package;
pub use test::Test;
