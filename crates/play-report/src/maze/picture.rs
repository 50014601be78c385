//! The policy in SVG: a card for each step. A harmless outcome goes on to the right, along a solid
//! line, and a harmful one starts a new row, along a dashed one.

use std::io::{self, Write};

use maze_solver::{Maze, Policy};
use svg::node::element::{Group, Path, Pattern, Rectangle, Style, Text, Title};
use svg::{Document, Node};

use super::outline::{Outline, Sequel, Shown, both_ways};
use super::small_map;
use super::window::Window;
use crate::words::counted;

const MOST_STEPS: usize = 24;
const MARGIN: usize = 16;
const LINE: usize = 16;
const CARD_WIDTH: usize = 290;
const COLUMN_GAP: usize = 84;
const ROW_GAP: usize = 18;
const LEAST_WIDTH: usize = 760;

const STYLE: &str = "\
text{font:12px sans-serif;fill:#000}
.title{font:bold 17px sans-serif}
.head{font:bold 13px sans-serif}
.caption{font:10px sans-serif}
.card{fill:#fff;stroke:#000}
.edge{fill:none;stroke:#000;stroke-width:1.5}
.dashed{stroke-dasharray:5 4}";

const LEGEND: [&str; 2] = [
    "Each walk runs from the dot to the ring. $ is the start, @ an exit, and dark cells are walls.",
    "Traps: grey is not yet stepped on, hatched is harmful, white is harmless.",
];

/// Writes the policy as a picture of a tree, with a small map at each step.
///
/// # Errors
/// If `out` fails.
pub fn write_svg(mut out: impl Write, policy: &Policy<'_>) -> io::Result<()> {
    let (maze, outline) = (policy.maze(), Outline::new(policy, MOST_STEPS));
    let title = format!("The best chance of getting out is {}", both_ways(policy.probability()));
    let mut notes = if outline.root.is_some() {
        LEGEND.to_vec()
    } else {
        vec!["In no possible world can an exit be reached alive."]
    };
    notes.extend(outline.omission.as_deref());

    let top = MARGIN + (notes.len() + 2) * LINE;
    let mut tree = Tree {
        maze,
        top,
        map_height: (maze.rows() * 32).clamp(64, 220),
        columns: 0,
        rows: 0,
        drawn: Group::new(),
    };
    if let Some(root) = &outline.root {
        tree.draw(root, 0, 0);
    }
    let (right, bottom) = tree.corner(tree.columns, tree.rows);
    let (width, height) = ((right + MARGIN).saturating_sub(COLUMN_GAP).max(LEAST_WIDTH), bottom);

    let stripe = Path::new().set("d", "M0 0v5").set("stroke", "#c62828").set("stroke-width", 2.5);
    let hatch = Pattern::new()
        .set("id", "hatch")
        .set("width", 5)
        .set("height", 5)
        .set("patternUnits", "userSpaceOnUse");
    let mut document = Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("width", width)
        .set("height", height)
        .add(Title::new(&title))
        .add(Style::new([STYLE, small_map::STYLE].join("\n")))
        .add(hatch.set("patternTransform", "rotate(45)").add(stripe))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "#fff"))
        .add(text(title, MARGIN, MARGIN + 12).set("class", "title"));
    for (line, note) in (2..).zip(notes) {
        document.append(text(note, MARGIN, MARGIN + line * LINE));
    }
    writeln!(out, "{}", document.add(tree.drawn))
}

fn text(content: impl Into<String>, x: usize, y: usize) -> Text {
    Text::new(content).set("x", x).set("y", y)
}

struct Tree<'a> {
    maze: &'a Maze,
    top: usize,
    map_height: usize,
    columns: usize,
    rows: usize,
    drawn: Group,
}

impl Tree<'_> {
    fn card_height(&self) -> usize {
        self.map_height + 6 * LINE + 6
    }

    fn corner(&self, column: usize, row: usize) -> (usize, usize) {
        (
            MARGIN + column * (CARD_WIDTH + COLUMN_GAP),
            self.top + row * (self.card_height() + ROW_GAP),
        )
    }

    fn draw(&mut self, shown: &Shown<'_>, column: usize, row: usize) {
        (self.columns, self.rows) = (self.columns.max(column + 1), self.rows.max(row + 1));
        let (x, y) = self.corner(column, row);
        self.drawn.append(self.card(shown).set("transform", format!("translate({x} {y})")));

        let (right, middle) = (x + CARD_WIDTH, self.card_height() / 2);
        let mut next_row = row;
        for branch in &shown.branches {
            let Sequel::Shown(next) = &branch.sequel else { continue };
            let level = self.corner(column, next_row).1 + middle;
            let line = if next_row == row {
                format!("M{right} {level}h{COLUMN_GAP}")
            } else {
                format!(
                    "M{} {}V{level}H{}",
                    right - 2 * MARGIN,
                    y + self.card_height(),
                    right + COLUMN_GAP
                )
            };
            self.drawn.append(
                Path::new()
                    .set("class", if branch.harmful { "edge dashed" } else { "edge" })
                    .set("d", line),
            );
            let kind = shown.step.probe().map(|probe| probe.kind().to_string()).unwrap_or_default();
            self.drawn.append(text(format!("{kind} {}", branch.verdict()), right + 7, level - 7));
            self.drawn.append(text(branch.chance.to_string(), right + 7, level + LINE));
            self.draw(next, column + 1, next_row);
            next_row = self.rows;
        }
    }

    fn card(&self, shown: &Shown<'_>) -> Group {
        let (step, window) = (shown.step, Window::around(self.maze, shown.step));
        let heading =
            format!("Step {}: health {}, gets out {}", shown.index, step.health(), step.chance());
        let map = small_map::draw(self.maze, shown, &window, (CARD_WIDTH - 20, self.map_height));
        let mut card = Group::new()
            .add(
                Rectangle::new()
                    .set("class", "card")
                    .set("width", CARD_WIDTH)
                    .set("height", self.card_height())
                    .set("rx", 6),
            )
            .add(text(heading, 10, LINE + 2).set("class", "head"))
            .add(Group::new().set("transform", format!("translate(10 {})", LINE + 10)).add(map));
        let below_map = self.map_height + 2 * LINE + 6;
        if let Some(caption) = window.caption(self.maze, step) {
            card.append(text(caption, 10, below_map).set("class", "caption"));
        }

        let goal =
            step.probe().map_or("to the exit".into(), |probe| format!("onto {}", probe.kind()));
        let cost = if step.damage() > 0 {
            format!(", losing {} health", step.damage())
        } else {
            String::new()
        };
        let endings = shown.branches.iter().filter_map(|branch| match &branch.sequel {
            Sequel::Told(ending) => {
                Some(format!("{} {}: {ending}", branch.verdict(), branch.chance))
            }
            Sequel::Shown(_) => None,
        });
        for (line, words) in (1..).zip(
            [format!("{} {goal}{cost}", counted(step.path().len(), "move"))]
                .into_iter()
                .chain(endings),
        ) {
            let words = text(words, 10, below_map + line * LINE);
            card.append(if line == 1 { words } else { words.set("class", "caption") });
        }
        card
    }
}
