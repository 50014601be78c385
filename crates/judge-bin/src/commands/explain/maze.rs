//! `judge explain maze`.

use std::num::NonZeroUsize;
use std::path::Path;

use input_parser::{read_maze, read_walk};
use maze_solver::{Maze, Walk};
use play_report::maze;

use super::chosen;
use crate::arguments::Resources;
use crate::diagnostic;
use crate::fault::Fault;
use crate::input::Input;
use crate::output::{Target, print};
use crate::solvers::maze::with_solver;

pub(super) struct Request<'a> {
    pub(super) file: &'a Path,
    pub(super) json: bool,
    pub(super) case: Option<NonZeroUsize>,
    pub(super) after: Option<&'a str>,
    pub(super) svg: Option<&'a Path>,
    pub(super) resources: &'a Resources,
}

pub(super) fn run(request: &Request<'_>) -> Result<(), Fault> {
    let target = |path| Target::new(path, vec![request.file.to_owned()]);
    let svg = request.svg.map(target).transpose()?;
    let maze = Input::read(request.file)?.parse(read_maze)?;
    chosen(request.case, 1)?;
    let walk = walk(request.after.unwrap_or_default(), &maze)?;
    let policy =
        with_solver(&maze, request.resources, |solver| solver.explain_after(&maze, &walk))?;
    // The text says so itself.
    if request.json && policy.omits_options() {
        diagnostic::warn("`options` is null: they need more memory than --max-memory allows");
    }
    if let Some(svg) = svg {
        let mut picture = Vec::new();
        maze::write_svg(&mut picture, &policy)?;
        svg.save(&picture)?;
    }
    print(|out| {
        if request.json { maze::write_json(out, &policy) } else { maze::write_text(out, &policy) }
    })
}

/// Its errors are shown as a file's are, with the move marked.
fn walk(text: &str, maze: &Maze) -> Result<Walk, Fault> {
    let input = Input { name: "--after".into(), bytes: text.into() };
    let source = input.source()?;
    read_walk(&source, maze).map_err(|error| input.fault(&source, &error))
}
