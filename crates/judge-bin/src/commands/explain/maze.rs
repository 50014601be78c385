//! `judge explain maze`.

use input_parser::{read_maze, read_walk};
use maze_solver::{Maze, Policy, Walk, plain};
use play_report::maze;

use super::{Arguments, chosen, save};
use crate::diagnostic;
use crate::fault::Fault;
use crate::input::Input;
use crate::output::print;
use crate::solvers::maze::{fault, with_solver};

pub(super) fn run(arguments: &Arguments) -> Result<(), Fault> {
    let &Arguments { table, json, ref resources, .. } = arguments;
    let svg = arguments.target(arguments.svg.as_deref())?;
    let html = arguments.target(arguments.html.as_deref())?;
    let maze = Input::read(&arguments.file)?.parse(read_maze)?;
    chosen(arguments.case, 1)?;
    let walk = walk(&arguments.after().unwrap_or_default(), &maze)?;
    let budget = resources.max_memory.as_u64();
    if table {
        plain::check_budget(&maze, budget).map_err(fault)?;
    }

    if !table || svg.is_some() || html.is_some() {
        // Finding a step's walk is most of the work, so only those that are shown are asked for.
        let most_steps = match html {
            _ if json && !table => usize::MAX,
            Some(_) => maze::PAGE_STEPS,
            None => maze::TEXT_STEPS,
        };
        let policy = with_solver(&maze, resources, |solver| {
            solver.most_steps(most_steps).explain_after(&maze, &walk)
        })?;
        save(svg, |out| maze::write_svg(out, &policy))?;
        save(html, |out| maze::write_html(out, &policy))?;
        if !table {
            return print_policy(&policy, json);
        }
    }
    let values = plain::values(&maze, budget).map_err(fault)?;
    print(|out| match json {
        true => maze::write_table_json(out, &values),
        false => maze::write_table_text(out, &values, &walk),
    })
}

fn print_policy(policy: &Policy<'_>, json: bool) -> Result<(), Fault> {
    // The text says so itself.
    if json && policy.omits_options() {
        diagnostic::warn("`options` is null: they need more memory than --max-memory allows");
    }
    print(|out| if json { maze::write_json(out, policy) } else { maze::write_text(out, policy) })
}

/// Its errors are shown as a file's are, with the move marked.
fn walk(text: &str, maze: &Maze) -> Result<Walk, Fault> {
    let input = Input { name: "--after".into(), bytes: text.into() };
    let source = input.source()?;
    read_walk(&source, maze).map_err(|error| input.fault(&source, &error))
}
