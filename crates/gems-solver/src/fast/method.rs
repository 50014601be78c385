//! Picks the way to solve a position, and knows what each way costs.

use super::remaining::Remaining;
use super::search::Search;
use super::sets::set_count;
use super::tiles::memory::RingMemory;
use super::tiles::tiling::{Settings, Tiling};
use super::tiles::{INNER_BAGS, schedule};
use super::{MoveValues, gain, side_by_side};
use crate::error::SolveError;
use crate::game::Game;
use crate::position::Position;
use crate::progress::WorkCounter;
use crate::score::Lead;

/// The thresholds, which tests lower so that small games take the large paths.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Method {
    /// From this many bags on, the table is in tiles. At least [`INNER_BAGS`].
    pub(crate) tiled_bags: usize,
    pub(crate) tiles: Settings,
    /// The steps that the search may take for each MiB that the tiles would fill. 64 cost about a
    /// hundredth of filling it.
    pub(crate) steps_per_mebibyte: u64,
    /// From this much work on, threads share a batch of games.
    pub(crate) shared_work: u64,
}

impl Default for Method {
    fn default() -> Self {
        Self {
            tiled_bags: 13,
            tiles: Settings::default(),
            steps_per_mebibyte: 64,
            shared_work: 1 << 22,
        }
    }
}

impl Method {
    /// Whether threads share one game of so many bags. Only such a game reports progress while it
    /// is solved: others end too soon to be worth it.
    pub(crate) fn is_shared(&self, bags: usize) -> bool {
        bags >= self.tiles.shared_bags
    }

    /// The method for playing on from so many bags, with which no move raises the memory needed.
    /// The largest tables of [`side_by_side`] take more than the smallest rings, so a tiled game stays tiled.
    pub(crate) fn playing_on(self, bags: usize) -> Self {
        if bags < self.tiled_bags { self } else { Self { tiled_bags: INNER_BAGS, ..self } }
    }

    pub(crate) fn bytes_needed(&self, position: &Position<'_>) -> u64 {
        let bags = position.bags_left().len();
        if bags < self.tiled_bags {
            return side_by_side::bytes_needed(bags);
        }
        let remaining = Remaining::of(position);
        if remaining.stones == 0 { 0 } else { Tiling::new(&self.tiles, &remaining).bytes_needed() }
    }

    /// For a game of `tiled_bags` or more. To prove the best move is less work than to value each.
    pub(crate) fn lead(
        &self,
        game: &Game,
        memory: &mut RingMemory,
        counter: &WorkCounter<'_>,
    ) -> Result<Lead, SolveError> {
        let remaining = Remaining::of(&Position::start(game));
        let counter = self.counter_for(remaining.bags, counter);
        let conceded = match remaining.stones {
            0 => Some(0),
            _ => self.search(&remaining).and_then(Search::conceded),
        };
        if let Some(conceded) = conceded {
            counter.advance(set_count(remaining.bags))?;
            return Ok(Lead(gain(remaining.stones, conceded)));
        }
        Ok(Lead(
            schedule::solve(&self.tiles, &remaining, memory, counter)?.best_gain(remaining.bags),
        ))
    }

    pub(crate) fn move_values(
        &self,
        position: &Position<'_>,
        memory: &mut RingMemory,
        counter: &WorkCounter<'_>,
    ) -> Result<MoveValues, SolveError> {
        let remaining = Remaining::of(position);
        let counter = self.counter_for(remaining.bags, counter);
        let values = if remaining.stones == 0 {
            Some(MoveValues::default())
        } else if remaining.bags < self.tiled_bags {
            memory.release();
            Some(side_by_side::solve(std::slice::from_ref(position), remaining.bags)?[0])
        } else {
            self.search(&remaining).and_then(Search::move_values)
        };
        match values {
            Some(values) => counter.advance(set_count(remaining.bags)).map(|()| values),
            None => schedule::solve(&self.tiles, &remaining, memory, counter),
        }
    }

    /// A small share of the tiles' time. The search has one thread, and the tiles may have many.
    pub(crate) fn search_steps(&self, remaining: &Remaining) -> u64 {
        let threads = if self.is_shared(remaining.bags) { rayon::current_num_threads() } else { 1 };
        let bytes = Tiling::new(&self.tiles, remaining).table_bytes();
        ((bytes * self.steps_per_mebibyte) >> 20) / threads as u64
    }

    /// `None` if the steps are too few for even one line of play.
    fn search<'a>(&self, remaining: &'a Remaining) -> Option<Search<'a>> {
        let steps = self.search_steps(remaining);
        (steps > remaining.bags as u64).then(|| Search::new(remaining, steps))
    }

    fn counter_for<'a>(&self, bags: usize, counter: &'a WorkCounter<'a>) -> &'a WorkCounter<'a> {
        static SILENT: WorkCounter<'static> = WorkCounter::new(None, 0);
        if self.is_shared(bags) { counter } else { &SILENT }
    }
}
