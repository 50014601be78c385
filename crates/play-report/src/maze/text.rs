use std::collections::HashMap;
use std::io::{self, Write};

use maze_solver::{Direction, Maze, Point, Policy, Step};

use super::options::write_options;
use super::outline::{Outline, Sequel, Shown, verdict};
use super::summary::{both_ways, headline, remarks};
use super::window::{Window, departures};
use crate::words::counted;

const MOST_STEPS: usize = 40;
/// The most straight stretches of one walk that are spelt out.
const MOST_STRETCHES: usize = 10;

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
            let (fork, trunk) =
                if branch.harmful { ("└─", "   ") } else { ("├─", "│  ") };
            write!(out, "{indent}{fork} {} {}: ", probe.kind(), verdict(branch.harmful))?;
            match &branch.sequel {
                Sequel::Shown(next) => write_step(out, maze, next, &format!("{indent}{trunk}"))?,
                Sequel::Told(ending) => writeln!(out, "{ending}.")?,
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
