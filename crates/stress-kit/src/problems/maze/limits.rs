//! The sizes of a maze, and how far they may go.

use input_parser::MazeLimits;

use crate::error::Error;
use crate::making::request::Bound;
use crate::making::size::{Size, SizeBounds, up_to, widened};
use crate::text::counted;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bounds {
    pub(super) rows: Bound,
    pub(super) columns: Bound,
    pub(super) kinds: Bound,
    pub(super) health: Bound,
    pub(super) has_contest_maps: bool,
    given_weight: Option<u64>,
    most_weight: u64,
}

impl SizeBounds for Bounds {
    fn new(given: &Size, limits: &Size) -> Self {
        let has_contest_maps = [given, limits].iter().all(|it| it.maze_limits().has_contest_maps());
        let limits = limits.maze_limits();
        Self {
            rows: Bound::new(given.rows, *limits.rows().end()),
            columns: Bound::new(given.columns, *limits.columns().end()),
            kinds: Bound::new(given.kinds, *limits.kinds.end()),
            health: Bound::new(given.health, *limits.health.end()),
            has_contest_maps,
            given_weight: given.max_weight,
            most_weight: *limits.weight.end(),
        }
    }

    fn check(size: &Size) -> Result<(), Error> {
        let most = MazeLimits::SUPPORTED;
        size.check(&[
            ("rows", widened(most.side.clone())),
            ("columns", widened(most.side)),
            ("kinds", widened(most.kinds)),
            ("health", widened(most.health)),
            ("max-weight", 1..=*most.weight.end()),
        ])
    }

    /// The work on the hardest maze grows with its states: cells, health, and what can be known by a
    /// player who is still alive, and so has found fewer harmful kinds than they had health.
    fn check_reach(limits: &Size) -> Result<(), Error> {
        /// A little over 30 x 30 cells with 16 kinds and health 5.
        const MOST_STATES: u128 = 1 << 36;
        let Self { rows, columns, kinds, health, .. } = Self::new(limits, limits);
        let (mut choices, mut knowledge_and_health) = (1, 0);
        for harmful in 0..health.most.min(kinds.most + 1) {
            let knowledge = choices << (kinds.most - harmful);
            knowledge_and_health += knowledge * (health.most - harmful) as u128;
            choices = choices * (kinds.most - harmful) as u128 / (harmful + 1) as u128;
        }
        let most_cells = MOST_STATES / knowledge_and_health.max(1);
        if (rows.most * columns.most) as u128 <= most_cells {
            return Ok(());
        }
        let (kinds, health) = (kinds.most, health.most);
        let room = counted(most_cells as usize, "cell");
        let cause = format!("{kinds} kinds and health {health} leave room for only {room}");
        Err(Error::OutOfReach { cause })
    }

    fn most_states(self) -> u64 {
        states(self.rows.most * self.columns.most, self.kinds.most, self.health.most)
    }
}

/// A state is a cell, a base-3 digit for each kind, and the health left.
pub(super) fn states(cells: usize, kinds: usize, health: usize) -> u64 {
    cells as u64 * 3_u64.pow(kinds as u32) * health as u64
}

impl Bounds {
    /// The largest weight: the one given, or else `usual` as far as the limit allows.
    pub(super) fn weight(&self, usual: u64) -> u64 {
        self.given_weight.unwrap_or(usual.min(self.most_weight))
    }
}

impl Size {
    /// The contest's limits for a maze, with these sizes as their upper ends.
    pub fn maze_limits(&self) -> MazeLimits {
        let mut limits = MazeLimits::CONTEST;
        if self.rows.or(self.columns).is_some() {
            [limits.most_rows, limits.most_columns] =
                [self.rows, self.columns].map(|side| side.unwrap_or(*limits.side.end()));
            limits.side = 1..=limits.most_rows.max(limits.most_columns);
        }
        limits.kinds = up_to(self.kinds, &limits.kinds);
        limits.health = up_to(self.health, &limits.health);
        limits.weight = up_to(self.max_weight, &limits.weight);
        limits
    }
}
