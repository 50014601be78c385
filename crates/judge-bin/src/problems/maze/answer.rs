//! The answer to a maze.

use std::io::Write;

use input_parser::read_maze;
use play_report::maze::write_probability_json;

use super::solve::probability;
use crate::arguments::{Resources, Solving};
use crate::fault::Fault;
use crate::input::Input;
use crate::output::print;

pub(crate) fn print_chance(
    input: Input,
    how: &Solving,
    resources: &Resources,
) -> Result<(), Fault> {
    let maze = input.parse(read_maze)?;
    let chance = probability(&maze, resources)?;
    print(|out| match how {
        Solving { json: true, .. } => write_probability_json(out, chance),
        Solving { exact: true, .. } => writeln!(out, "{}", chance.exact()),
        _ => writeln!(out, "{chance}"),
    })
}
