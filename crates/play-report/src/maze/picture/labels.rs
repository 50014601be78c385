//! Puts badges on the overview so that none hides another.

use svg::Node;
use svg::node::element::Group;

use super::shapes::{BADGE_RADIUS, Pixel, badge, path, through};

pub(super) struct Labels {
    /// How far a badge stands from its place, across and down. On a map with letters that is the
    /// corner of a cell, where it hides none.
    offset: i32,
    size: Pixel,
    /// The middle and the half width of each badge so far.
    taken: Vec<(Pixel, i32)>,
    /// Where the walks start and end, which badges keep clear of so that short walks stay in sight.
    ends: Vec<Pixel>,
    lines: Group,
    badges: Group,
}

impl Labels {
    pub(super) fn new(size: Pixel, offset: i32, ends: Vec<Pixel>) -> Self {
        Self { offset, size, taken: Vec::new(), ends, lines: Group::new(), badges: Group::new() }
    }

    /// Ties a badge to the first of `places` that has room beside it, or failing that, further off.
    pub(super) fn add(&mut self, label: &str, fill: &str, places: &[Pixel]) {
        let half_width = BADGE_RADIUS + (label.len() as i32 - 2).max(0) * 4;
        let distances = (0..20).map(|ring| (2 * ring + 1) * self.offset);
        let candidates = distances.flat_map(|far| {
            let near = self.offset;
            let shifts = [(near, far), (far, near), (far, far)]
                .map(|(x, y)| [(x, -y), (-x, -y), (x, y), (-x, y)]);
            places.iter().flat_map(move |&(x, y)| {
                shifts.into_iter().flatten().map(move |(dx, dy)| ((x, y), (x + dx, y + dy)))
            })
        });
        let free = candidates.clone().find(|&(_, at)| self.has_room(at, half_width));
        let Some((place, at)) = free.or(candidates.clone().next()) else { return };
        self.taken.push((at, half_width));
        let line = path("leader", through([place, at].into_iter().map(Some)));
        self.lines.append(line.set("stroke", fill));
        self.badges.append(badge(label, fill, at));
    }

    /// The lines that tie the badges to their places, and the badges.
    pub(super) fn into_drawings(self) -> (Group, Group) {
        (self.lines, self.badges)
    }

    fn has_room(&self, (x, y): Pixel, half_width: i32) -> bool {
        let is_clear = |&((other_x, other_y), other_half): &(Pixel, i32)| {
            (x - other_x).abs() > half_width + other_half || (y - other_y).abs() > 2 * BADGE_RADIUS
        };
        let (width, height) = self.size;
        (0..=width).contains(&x)
            && (0..=height).contains(&y)
            && self.taken.iter().all(is_clear)
            && self.ends.iter().all(|&(end_x, end_y)| (x - end_x).abs().max((y - end_y).abs()) > 16)
    }
}
