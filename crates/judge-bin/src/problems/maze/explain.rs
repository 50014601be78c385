//! `judge explain maze`.

use std::num::NonZeroUsize;
use std::path::Path;

use input_parser::read_maze;
use play_report::maze;

use super::solve::with_solver;
use crate::arguments::Resources;
use crate::fault::Fault;
use crate::input::Input;
use crate::output::{Target, print};
use crate::problems::cases::chosen;

pub(crate) struct Request<'a> {
    pub(crate) file: &'a Path,
    pub(crate) json: bool,
    pub(crate) case: Option<NonZeroUsize>,
    pub(crate) svg: Option<&'a Path>,
    pub(crate) resources: &'a Resources,
}

pub(crate) fn run(request: &Request<'_>) -> Result<(), Fault> {
    let target = |path| Target::new(path, vec![request.file.to_owned()]);
    let svg = request.svg.map(target).transpose()?;
    let maze = Input::read(request.file)?.parse(read_maze)?;
    chosen(request.case, 1)?;
    let policy = with_solver(&maze, request.resources, |solver| solver.explain(&maze))?;
    if let Some(svg) = svg {
        let mut picture = Vec::new();
        maze::write_svg(&mut picture, &policy)?;
        svg.save(&picture)?;
    }
    print(|out| {
        if request.json { maze::write_json(out, &policy) } else { maze::write_text(out, &policy) }
    })
}
