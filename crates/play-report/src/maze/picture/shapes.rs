//! The marks that the parts of the picture share. All lengths are whole pixels.

use std::fmt::Write;

use svg::node::element::{Circle, Group, Path, Text};

/// Pixels to the right, and down.
pub(super) type Pixel = (i32, i32);

/// The height of a line of text.
pub(super) const LINE: i32 = 18;
pub(super) const BADGE_RADIUS: i32 = 10;

/// A part of the picture, drawn from its own top left corner.
pub(super) struct Panel {
    pub(super) drawing: Group,
    pub(super) width: i32,
    pub(super) height: i32,
}

/// The colour of a step. Its number always goes with it, so nothing depends on colour alone.
pub(super) fn colour(step: usize) -> &'static str {
    const COLOURS: [&str; 7] =
        ["#0b62c4", "#d1490a", "#0a8043", "#9c27b0", "#8a6500", "#d0105f", "#007c8a"];
    COLOURS[step % COLOURS.len()]
}

pub(super) fn moved(group: Group, (x, y): Pixel) -> Group {
    group.set("transform", format!("translate({x} {y})"))
}

pub(super) fn text(content: impl Into<String>, (x, y): Pixel) -> Text {
    Text::new(content).set("x", x).set("y", y)
}

pub(super) fn path(class: &str, data: String) -> Path {
    Path::new().set("class", class).set("d", data)
}

pub(super) fn circle((x, y): Pixel, radius: i32) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius)
}

/// A step's number on a disc, which is wider for a long number.
pub(super) fn badge(label: &str, fill: &str, (x, y): Pixel) -> Group {
    let stretch = (label.len() as i32 - 2).max(0) * 4;
    let disc = path("disc", format!("M{} {y}h{}", x - stretch, 2 * stretch)).set("stroke", fill);
    Group::new().set("class", "badge").add(disc).add(text(label, (x, y + 4)))
}

/// The data of a path through `points`. A `None` lifts the pen.
pub(super) fn through(points: impl Iterator<Item = Option<Pixel>>) -> String {
    let (mut data, mut pen_down) = (String::new(), false);
    for point in points {
        if let Some((x, y)) = point {
            let _ = write!(data, "{}{x} {y}", if pen_down { 'L' } else { 'M' });
        }
        pen_down = point.is_some();
    }
    data
}

/// A step's walk as a line, with a ring at its `end`.
pub(super) fn walk(step: usize, data: String, width: i32, end: Pixel, radius: i32) -> Group {
    Group::new()
        .set("stroke", colour(step))
        .add(path("walk", data).set("stroke-width", width))
        .add(circle(end, radius).set("class", "ring"))
}

/// As in `42%`. What is neither sure nor impossible never reads as if it were.
pub(super) fn percent(share: f64) -> String {
    match (share * 100.0 + 0.5) as u32 {
        0 => "<1%".into(),
        100 if share < 1.0 => ">99%".into(),
        rounded => format!("{rounded}%"),
    }
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn a_percentage_is_rounded_but_never_to_none_or_all() {
        assert_eq!(
            [0.004, 0.005, 0.125, 0.996, 1.0].map(percent),
            ["<1%", "1%", "13%", ">99%", "100%"]
        );
    }
}
