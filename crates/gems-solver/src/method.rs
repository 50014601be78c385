//! Picks the way to solve a position, and knows what each way costs.

use crate::error::SolveError;
use crate::game::Game;
use crate::move_values::MoveValues;
use crate::position::Position;
use crate::progress::Meter;
use crate::remaining::Remaining;
use crate::score::Lead;
use crate::sets::set_count;
use crate::small;
use crate::tiles::{self, RingMemory, Tiling};

/// The thresholds, which tests lower so that small games take the large paths.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Method {
    /// From this many bags on, the table is in tiles. At least [`tiles::INNER_BAGS`].
    pub(crate) tiled_bags: usize,
    pub(crate) tiles: tiles::Settings,
    /// From this much work on, threads share a batch of games.
    pub(crate) shared_work: u64,
}

impl Default for Method {
    fn default() -> Self {
        Self { tiled_bags: 13, tiles: tiles::Settings::default(), shared_work: 1 << 22 }
    }
}

impl Method {
    /// Whether threads share one game of so many bags. Only such a game moves the meter while it
    /// is solved: others end too soon to be worth it.
    pub(crate) fn is_shared(&self, bags: usize) -> bool {
        bags >= self.tiles.shared_bags
    }

    /// The method for playing on from so many bags, with which no move raises the memory needed.
    /// The largest tables of [`small`] take more than the smallest rings, so tiles are kept to.
    pub(crate) fn playing_on(self, bags: usize) -> Self {
        if bags < self.tiled_bags { self } else { Self { tiled_bags: tiles::INNER_BAGS, ..self } }
    }

    pub(crate) fn bytes_needed(&self, position: &Position<'_>) -> u64 {
        let bags = position.bags_left().len();
        if bags < self.tiled_bags {
            return small::bytes_needed(bags);
        }
        let remaining = Remaining::of(position);
        if remaining.stones == 0 { 0 } else { Tiling::new(&self.tiles, &remaining).bytes_needed() }
    }

    pub(crate) fn lead(
        &self,
        game: &Game,
        memory: &mut RingMemory,
        meter: &Meter<'_>,
    ) -> Result<Lead, SolveError> {
        let values = self.move_values(&Position::start(game), memory, meter)?;
        Ok(Lead(values.best_gain(game.bags().len())))
    }

    pub(crate) fn move_values(
        &self,
        position: &Position<'_>,
        memory: &mut RingMemory,
        meter: &Meter<'_>,
    ) -> Result<MoveValues, SolveError> {
        let bags = position.bags_left().len();
        let (remaining, silent) = (&Remaining::of(position), Meter::new(None, 0));
        let meter = if self.is_shared(bags) { meter } else { &silent };
        if remaining.stones == 0 {
            return meter.advance(set_count(bags)).map(|()| MoveValues::default());
        }
        if bags < self.tiled_bags {
            memory.release();
            return Ok(small::solve(std::slice::from_ref(position), bags)?[0]);
        }
        tiles::solve(&self.tiles, remaining, memory, meter)
    }
}
