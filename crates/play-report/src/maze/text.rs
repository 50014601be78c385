use std::collections::HashMap;
use std::io::{self, Write};

use maze_solver::{Choice, Direction, Maze, Point, Policy, Step};

use super::outline::{Next, Outline, Shown, harm};
use super::summary::{both_ways, headline, remarks};
use super::window::{Window, departures};
use crate::format::{abridged, counted, write_table};

const MOST_STEPS: usize = 40;
/// The most straight stretches of one walk that are spelt out.
const MOST_STRETCHES: usize = 10;
const LONGEST_PATH: usize = 24;

/// Writes the options, then the policy as a tree, with each walk drawn on the map.
///
/// # Errors
/// If `out` fails.
pub fn write_text(mut out: impl Write, policy: &Policy<'_>) -> io::Result<()> {
    writeln!(out, "{}.", headline(policy))?;
    remarks(policy).iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
    write_options(&mut out, policy)?;
    let outline = Outline::new(policy, MOST_STEPS);
    let Some(root) = outline.root else { return Ok(()) };
    writeln!(out)?;
    writeln!(
        out,
        "On the maps, ^ v < > after a cell is the way to leave it, and * ends the walk."
    )?;
    outline.omission.iter().try_for_each(|omission| writeln!(out, "{omission}"))?;
    writeln!(out)?;
    write_step(&mut out, policy.maze(), &root, "")
}

fn write_options(out: &mut impl Write, policy: &Policy<'_>) -> io::Result<()> {
    if policy.omits_options() {
        return writeln!(out, "\nThe options are left out: they need more memory than is allowed.");
    }
    if policy.options().is_empty() {
        return Ok(());
    }
    writeln!(out, "\nWhat each option leads to, with the best play after it:")?;
    let headings = ["next", "walk", ">moves", ">damage", ">risk", "gets out", ""];
    write_table(out, headings, policy.options().iter().map(option_row))
}

fn option_row(option: &Choice) -> [String; 7] {
    [
        option.trap().map_or("exit".into(), |kind| kind.to_string()),
        abridged(&option.path().map(Direction::letter).collect::<String>(), LONGEST_PATH),
        option.path().len().to_string(),
        option.damage().to_string(),
        option.trap().map_or("none".into(), |_| option.risk().to_string()),
        both_ways(option.chance()),
        if option.is_best() { "best" } else { "" }.into(),
    ]
}

/// The caller has already begun the first line.
fn write_step(
    out: &mut impl Write,
    maze: &Maze,
    shown: &Shown<'_>,
    indent: &str,
) -> io::Result<()> {
    let step = shown.step;
    writeln!(
        out,
        "Step {}: health {}, gets out {}.",
        shown.index,
        step.health(),
        both_ways(step.chance())
    )?;
    let goal = shown.goal();
    let cost = if step.damage() > 0 {
        format!(", losing {} health on the way", step.damage())
    } else {
        String::new()
    };
    writeln!(out, "{indent}Walk {}, {goal} at {}{cost}.", directions(step), step.to())?;
    write_map(out, maze, step, indent)?;
    if let Some(probe) = step.probe() {
        writeln!(
            out,
            "{indent}{} is harmful with chance {}.",
            probe.kind(),
            both_ways(probe.risk())
        )?;
        for branch in &shown.branches {
            let (first_line, later_lines) =
                if branch.harmful { ("└─", "   ") } else { ("├─", "│  ") };
            write!(out, "{indent}{first_line} {} {}: ", probe.kind(), harm(branch.harmful))?;
            match &branch.next {
                Next::Step(next) => write_step(out, maze, next, &format!("{indent}{later_lines}"))?,
                Next::Words(ending) => writeln!(out, "{ending}.")?,
            }
        }
    }
    Ok(())
}

/// As in `right 3, down 1`.
fn directions(step: &Step) -> String {
    let (mut path, mut stretches) = (step.path().peekable(), Vec::new());
    while let Some(direction) = path.next_if(|_| stretches.len() < MOST_STRETCHES) {
        let length = 1 + std::iter::from_fn(|| path.next_if_eq(&direction)).count();
        stretches.push(format!("{} {length}", name_and_arrow(direction).0));
    }
    if path.len() > 0 {
        stretches.push(format!("and {}", counted(path.len(), "more move")));
    }
    stretches.join(", ")
}

fn name_and_arrow(direction: Direction) -> (&'static str, char) {
    match direction {
        Direction::Up => ("up", '^'),
        Direction::Left => ("left", '<'),
        Direction::Right => ("right", '>'),
        Direction::Down => ("down", 'v'),
    }
}

fn write_map(out: &mut impl Write, maze: &Maze, step: &Step, indent: &str) -> io::Result<()> {
    let window = Window::around(maze, step);
    let arrows = departures(step)
        .filter(|&(point, _)| window.contains(point))
        .map(|(point, way)| (point, name_and_arrow(way).1));
    let marks: HashMap<_, _> = arrows.chain([(step.to(), '*')]).collect();
    for row in window.rows.clone() {
        let points = window.columns.clone().map(|column| Point::new(row, column));
        let line: String = points
            .flat_map(|point| [maze.cell(point).symbol(), *marks.get(&point).unwrap_or(&' ')])
            .collect();
        writeln!(out, "{indent}    {}", line.trim_end())?;
    }
    window
        .caption(maze, step)
        .iter()
        .try_for_each(|caption| writeln!(out, "{indent}    ({caption})"))
}
