//! The sizes of a maze, and how far they may go.

use input_parser::MazeLimits;

use crate::error::Error;
use crate::order::Dial;
use crate::size::{Size, up_to, widened};
use crate::text::counted;

/// The rows and columns of the contest's two largest mazes. Solutions that are right rely on them.
pub(super) const TALLEST: (usize, usize) = (30, 29);
pub(super) const WIDEST: (usize, usize) = (25, 30);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Dials {
    pub(super) rows: Dial,
    pub(super) columns: Dial,
    pub(super) kinds: Dial,
    pub(super) health: Dial,
    pub(super) has_contest_sides: bool,
    given_weight: Option<u64>,
    most_weight: u64,
}

impl Dials {
    pub(super) fn new(given: &Size, limits: &Size) -> Self {
        let contest = MazeLimits::CONTEST;
        let dial = |given, limit: Option<usize>, contest: &usize| {
            Dial::new(given, limit.unwrap_or(*contest))
        };
        Self {
            rows: dial(given.rows, limits.rows, contest.side.end()),
            columns: dial(given.columns, limits.columns, contest.side.end()),
            kinds: dial(given.kinds, limits.kinds, contest.kinds.end()),
            health: dial(given.health, limits.health, contest.health.end()),
            has_contest_sides: [given, limits]
                .iter()
                .all(|size| size.rows.or(size.columns).is_none()),
            given_weight: given.max_weight,
            most_weight: limits.max_weight.unwrap_or(*contest.weight.end()),
        }
    }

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

pub(super) fn check(size: &Size) -> Result<(), Error> {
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
pub(super) fn check_reach(limits: &Size) -> Result<(), Error> {
    /// A little over 30 x 30 cells with 16 kinds and health 5.
    const MOST_STATES: u128 = 1 << 36;
    let Dials { rows, columns, kinds, health, .. } = Dials::new(limits, limits);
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
