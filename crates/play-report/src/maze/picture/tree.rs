//! The tree of steps, a line for each, as the key to the numbers on the overview.

use svg::Node;
use svg::node::element::Group;

use super::shapes::{BADGE_RADIUS, Panel, Pixel, badge, colour, path, percent, text};
use crate::maze::outline::{Next, Shown, harm};

const WIDTH: i32 = 340;
const ROW: i32 = 24;

/// A step in the order of the tree, and the row of the one before it.
pub(super) struct Entry<'a> {
    pub(super) shown: &'a Shown<'a>,
    pub(super) parent: Option<usize>,
    depth: i32,
}

impl Entry<'_> {
    /// The discovery that leads to the step, as in `A harmless`.
    pub(super) fn cause(&self) -> Option<String> {
        let &(kind, harmful) = self.parent.and(self.shown.known.last())?;
        Some(format!("{kind} {}", harm(harmful)))
    }
}

pub(super) fn entries<'a>(root: Option<&'a Shown<'a>>) -> Vec<Entry<'a>> {
    let mut waiting = Vec::from_iter(root.map(|shown| Entry { shown, parent: None, depth: 0 }));
    let mut entries = Vec::new();
    while let Some(entry) = waiting.pop() {
        for branch in entry.shown.branches.iter().rev() {
            if let Next::Step(shown) = &branch.next {
                waiting.push(Entry { shown, parent: Some(entries.len()), depth: entry.depth + 1 });
            }
        }
        entries.push(entry);
    }
    entries
}

pub(super) fn draw(entries: &[Entry<'_>]) -> Panel {
    let mut drawing = Group::new();
    if entries.is_empty() {
        return Panel { drawing, width: 0, height: 0 };
    }
    drawing.append(text("Step", (0, 13)).set("class", "head"));
    drawing.append(text("How likely", (WIDTH, 13)).set("class", "head end"));
    let deepest = entries.iter().map(|entry| entry.depth).fold(1, i32::max);
    let indent = (120 / deepest).min(20);
    let centre = |row: usize| -> Pixel {
        (BADGE_RADIUS + entries[row].depth * indent, ROW * row as i32 + 36)
    };
    for (row, entry) in entries.iter().enumerate() {
        if let Some(parent) = entry.parent {
            let ((left, top), (x, y)) = (centre(parent), centre(row));
            drawing.append(path("line", format!("M{left} {top}V{y}H{x}")));
        }
    }
    for (row, entry) in entries.iter().enumerate() {
        let (shown, (x, y)) = (entry.shown, centre(row));
        let number = shown.index.to_string();
        let words = format!("{}: {}", entry.cause().unwrap_or("first".into()), shown.goal());
        drawing.append(badge(&number, colour(shown.index), (x, y)));
        drawing.append(text(words, (x + 12 + 3 * number.len() as i32, y + 4)));
        drawing.append(text(percent(shown.reach), (WIDTH, y + 4)).set("class", "end"));
    }
    Panel { drawing, width: WIDTH, height: ROW * (entries.len() as i32 + 1) }
}
