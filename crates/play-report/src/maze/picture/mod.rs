//! The policy in SVG: the whole maze with every walk on it, the tree of steps beside that, and a
//! close-up of each step below. No text is smaller than 12 pixels, and no page wider than a laptop's.

mod close_up;
mod grid;
mod labels;
mod overview;
mod shapes;
mod traces;
mod tree;

use std::io::{self, Write};

use maze_solver::Policy;
use svg::node::element::{Group, Path, Pattern, Rectangle, Style, Title};
use svg::{Document, Node};

use self::grid::Grid;
use self::shapes::{LINE, Panel, moved, text};
use self::tree::Entry;
use crate::maze::outline::{Outline, known_at_start};
use crate::maze::summary::{headline, remarks};

const MOST_STEPS: usize = 24;
const MARGIN: i32 = 16;

/// Writes a picture of the whole maze with the policy's walks on it, and of each step close up.
///
/// # Errors
/// If `out` fails.
pub fn write_svg(mut out: impl Write, policy: &Policy<'_>) -> io::Result<()> {
    let (outline, known) = (Outline::new(policy, MOST_STEPS), known_at_start(policy));
    let entries = tree::entries(outline.root.as_ref());
    let steps: Vec<_> = entries.iter().map(|entry| entry.shown).collect();
    let grid = overview::grid(policy.maze(), &known);
    let (map, tree) = (overview::draw(&grid, policy, &steps), tree::draw(&entries));

    let width_of = |close_ups: i32| MARGIN + close_ups * (close_up::WIDTH + MARGIN);
    let tree_left = MARGIN + map.width + 24;
    let in_a_row = if tree_left + tree.width + MARGIN <= width_of(3) { 3 } else { 4 };

    let mut page = Page { content: Group::new(), y: MARGIN / 2 };
    let title = headline(policy);
    for line in wrapped(&title) {
        page.y += LINE + 4;
        page.content.append(text(line, (MARGIN, page.y)).set("class", "title"));
    }
    page.y += 4;
    page.lines(remarks(policy).into_iter().chain(outline.omission.clone()));
    page.y += MARGIN;
    page.content.append(moved(map.drawing, (MARGIN, page.y)));
    page.content.append(moved(tree.drawing, (tree_left, page.y)));
    page.y += map.height.max(tree.height) + MARGIN / 2;
    page.lines(legend(&grid, policy));

    for row in entries.chunks(in_a_row as usize) {
        page.close_ups(
            row.iter()
                .map(|entry| close_up::draw(policy.maze(), entry.shown, origin(entry, &entries)))
                .collect(),
        );
    }
    writeln!(out, "{}", document(&title, width_of(in_a_row), page.y + MARGIN).add(page.content))
}

/// What has been laid out so far, and how far down it reaches.
struct Page {
    content: Group,
    y: i32,
}

impl Page {
    fn lines(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.y += LINE;
            self.content.append(text(line, (MARGIN, self.y)));
        }
    }

    fn close_ups(&mut self, row: Vec<Panel>) {
        let height = row.iter().map(|panel| panel.height).fold(0, i32::max);
        let (mut x, y) = (MARGIN, self.y + MARGIN);
        for panel in row {
            self.content.append(moved(
                Group::new().add(close_up::frame(height)).add(panel.drawing),
                (x, y),
            ));
            x += panel.width + MARGIN;
        }
        self.y = y + height;
    }
}

/// A title with a long walk and a long fraction takes two lines.
fn wrapped(title: &str) -> Vec<&str> {
    match title.rfind(" is ") {
        Some(at) if title.len() > 80 => vec![&title[..at], &title[at + 1..]],
        _ => vec![title],
    }
}

fn origin(entry: &Entry<'_>, entries: &[Entry<'_>]) -> String {
    match entry.parent.zip(entry.cause()) {
        Some((parent, cause)) => {
            format!("After step {}, with {cause}", entries[parent].shown.index)
        }
        None => "The first step".into(),
    }
}

fn legend(grid: &Grid<'_>, policy: &Policy<'_>) -> Vec<String> {
    const TRAPS: &str =
        "Traps are grey if not yet stepped on, hatched if harmful, and white if harmless.";
    let mut lines = vec![match grid.block {
        1 if grid.has_letters() => format!("$ is the start, @ an exit, and dark cells are walls. {TRAPS}"),
        1 => "Walls are grey and exits green. Traps are black if not yet stepped on, and red if harmful.".into(),
        side => format!("Each square is {side} × {side} cells: green if it has an exit, and otherwise darker the more of it is wall."),
    }];
    if !policy.after().moves().is_empty() {
        lines.push("The dashed line is the walk that was given.".into());
    }
    if !policy.steps().is_empty() {
        lines.push(
            "Each numbered walk ends at a ring, and is wider the likelier it is to be taken."
                .into(),
        );
        if policy.steps().len() > MOST_STEPS {
            lines.push("The faint dotted lines are the walks of all the other steps.".into());
        }
        let edges = " A solid edge is the map's own; at a torn one the map goes on.";
        let edges = if close_up::crops(policy.maze()) { edges } else { "" };
        lines.push(format!("Below, each step is shown close up, from its dot.{edges}"));
        lines
            .extend((!grid.has_letters()).then(|| format!("There, dark cells are walls. {TRAPS}")));
    }
    lines
}

/// A white page with the styles.
fn document(title: &str, width: i32, height: i32) -> Document {
    let stripe = Path::new().set("d", "M0 0v5").set("stroke", "#e57373").set("stroke-width", 3);
    let hatch = Pattern::new()
        .set("id", "hatch")
        .set("width", 5)
        .set("height", 5)
        .set("patternUnits", "userSpaceOnUse")
        .set("patternTransform", "rotate(45)");
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(title))
        .add(Style::new(include_str!("style.css").trim_end()))
        .add(hatch.add(stripe))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "#fff"))
}
