#![doc = include_str!("../README.md")]

mod contents;
mod cost;
mod error;
mod formats;
mod gems;
mod maze;
mod package;
mod problem;
mod subject;
mod test;

pub use error::Error;
pub use package::{Format, Package};
pub use problem::Problem;
pub use test::Test;
