//! One module for each judge's layout. Each gives its files as pairs of a path and a text.

pub(crate) mod hydro;
pub(crate) mod kattis;
mod tex;
mod time_share;
