use std::io::Write;
use std::path::PathBuf;

use input_parser::{read_game_list, read_maze};
use play_report::gems::write_lead_json;
use play_report::maze::write_probability_json;
use stress_kit::Problem;

use crate::arguments::{Resources, problem};
use crate::fault::{Fault, Status};
use crate::input::Input;
use crate::output::print;
use crate::solvers::{gems, maze};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  judge solve gems games.in\n  judge solve maze --exact < maze.in"
)]
pub(crate) struct Arguments {
    /// The problem
    #[arg(value_parser = problem())]
    problem: Problem,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    solving: Solving,
    #[command(flatten)]
    resources: Resources,
}

#[derive(Debug, clap::Args)]
struct Solving {
    /// Print the maze's answer as a fraction in lowest terms
    #[arg(long)]
    exact: bool,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
    /// Use the plain recurrence, as a second opinion: slower, and it needs more memory
    #[arg(long)]
    plain: bool,
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    let input = Input::read(&arguments.file)?;
    let print = match arguments.problem {
        Problem::Gems => print_leads,
        Problem::Maze => print_chance,
        other => return Err(Fault::unknown(other)),
    };
    print(input, &arguments.solving, &arguments.resources)?;
    Ok(Status::Success)
}

fn print_leads(input: Input, how: &Solving, resources: &Resources) -> Result<(), Fault> {
    let games = input.parse(read_game_list)?;
    let leads = if how.plain {
        gems::plain_leads(&games, resources)
    } else {
        gems::leads(&games, resources)
    }?;
    print(|out| {
        (1..).zip(leads).try_for_each(|(case, lead)| {
            if how.json { write_lead_json(&mut *out, case, lead) } else { writeln!(out, "{lead}") }
        })
    })
}

fn print_chance(input: Input, how: &Solving, resources: &Resources) -> Result<(), Fault> {
    let maze = input.parse(read_maze)?;
    let chance = match how.plain {
        true => maze::plain_probability(&maze, resources),
        false => maze::probability(&maze, resources),
    }?;
    print(|out| match how {
        Solving { json: true, .. } => write_probability_json(out, chance),
        Solving { exact: true, .. } => writeln!(out, "{}", chance.exact()),
        _ => writeln!(out, "{chance}"),
    })
}
