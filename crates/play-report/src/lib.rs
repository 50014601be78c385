#![doc = include_str!("../README.md")]

pub mod gems;
mod json;
pub mod maze;
mod table;
mod words;
