//! The answer to a maze.

use std::io::Write;

use input_parser::read_maze;
use maze_solver::plain;
use play_report::maze::write_probability_json;
use stress_kit::Jury;

use super::solve::{fault, probability};
use crate::arguments::{Resources, Solving};
use crate::fault::Fault;
use crate::input::Input;
use crate::output::print;
use crate::problems::jury::Convened;

pub(crate) fn print_chance(
    input: Input,
    how: &Solving,
    resources: &Resources,
) -> Result<(), Fault> {
    let maze = input.parse(read_maze)?;
    let chance = match how.plain {
        true => plain::probability(&maze, resources.max_memory.as_u64()).map_err(fault),
        false => probability(&maze, resources),
    }?;
    print(|out| match how {
        Solving { json: true, .. } => write_probability_json(out, chance),
        Solving { exact: true, .. } => writeln!(out, "{}", chance.exact()),
        _ => writeln!(out, "{chance}"),
    })
}

pub(crate) fn jury(
    input: &Input,
    answer: Option<&[u8]>,
    resources: &Resources,
) -> Result<Convened, Fault> {
    let (maze, warnings) = input.parse_quietly(read_maze)?;
    Ok((Jury::maze(&maze, answer, |maze| probability(maze, resources)), warnings))
}
