//! Takes the rows from their queue, and hands out their tiles.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::INNER_BAGS;
use super::encoding::nibbles::Nibbles;
use super::encoding::pairs::Paired;
use super::encoding::{InPlace, Storage};
use super::memory::RingMemory;
use super::one_tile::{Scratch, solve_tile};
use super::ring::Ring;
use super::rows::{Queue, Rows};
use super::stones_left::StonesLeft;
use super::tiling::{Encoding, Settings, Tiling, Width};
use crate::error::SolveError;
use crate::fast::MoveValues;
use crate::fast::remaining::Remaining;
use crate::fast::vector::{Instructions, Lane, with_instructions};
use crate::progress::WorkCounter;

/// Fewer are not worth waking a thread for.
const TILES_A_THREAD: usize = 4;

/// Solves a game that has at least [`INNER_BAGS`] bags and a stone left. Of equal bags, only the
/// first is given its value. The `counter` is advanced by `work` in all.
pub(crate) fn solve(
    settings: &Settings,
    remaining: &Remaining,
    memory: &mut RingMemory,
    (counter, work): (&WorkCounter<'_>, u64),
) -> Result<MoveValues, SolveError> {
    let tiling = Tiling::new(settings, remaining);
    let work_a_row = work / tiling.rows as u64;
    counter.advance(work % tiling.rows as u64)?;
    let job = Job { tiling, remaining, memory, counter, work_a_row };
    with_instructions!(settings.instructions, |cpu| match tiling.encoding {
        Encoding::Nibbles => job.run::<u8, _, _>(cpu, InPlace(Nibbles)),
        Encoding::Paired(Width::One) => job.run::<u8, _, _>(cpu, InPlace(Paired)),
        Encoding::Paired(Width::Two) => job.run::<u16, _, _>(cpu, InPlace(Paired)),
        Encoding::Packed(Width::One, packed) => job.run::<u8, _, _>(cpu, packed),
        Encoding::Packed(Width::Two, packed) => job.run::<u16, _, _>(cpu, packed),
    })
}

struct Job<'a> {
    tiling: Tiling,
    remaining: &'a Remaining,
    memory: &'a mut RingMemory,
    counter: &'a WorkCounter<'a>,
    work_a_row: u64,
}

impl Job<'_> {
    fn run<L: Lane, I: Instructions<L>, S: Storage<L, I>>(
        self,
        cpu: I,
        storage: S,
    ) -> Result<MoveValues, SolveError> {
        let Self { tiling, remaining, memory, counter, work_a_row } = self;
        let stones = StonesLeft::new::<L>(remaining, matches!(tiling.encoding, Encoding::Nibbles))?;
        let all_rows = Rows::new(tiling.outer);
        let mut ring = Ring::new(tiling, &all_rows, memory)?;
        let (mut scratch, mut queue) = (Scratch::new(), Queue::new(&all_rows));
        while let Some(rows) = queue.take(ring.room() * tiling.lanes) {
            let (tiles, finished) = ring.place(rows);
            let count = tiles.len();
            let unsolved = Mutex::new(tiles.iter_mut().zip(rows.chunks(tiling.lanes)));
            let next = || unsolved.lock().unwrap_or_else(PoisonError::into_inner).next();
            let solve_tiles = |scratch: &mut Scratch<_>| {
                while let Some((tile, rows)) = next() {
                    solve_tile(cpu, storage, &stones, &finished, rows, tile, scratch);
                }
            };
            if count < 2 * TILES_A_THREAD {
                solve_tiles(&mut scratch);
            } else {
                on_threads(count / TILES_A_THREAD, &|| solve_tiles(&mut Scratch::new()));
            }
            counter.advance(rows.len() as u64 * work_a_row)?;
        }

        // The start's neighbours are still in the ring, as they were needed for its last row.
        let mut values = MoveValues { stones: remaining.stones, ..MoveValues::default() };
        for bag in remaining.first_moves() {
            let (row, inner) = match bag.checked_sub(INNER_BAGS) {
                Some(outer) => (all_rows.only(outer), 0),
                None => (0, 1 << bag),
            };
            let vector = &ring.row(row).as_flattened()[inner / I::LANES];
            let next = storage.conceded(vector, inner % I::LANES);
            values.conceded[bag] =
                if remaining.makes_stone(bag) { next } else { remaining.stones - next };
        }
        Ok(values)
    }
}

/// Has up to `most` threads each call `work`. It is not generic, so `rayon` is compiled only once.
fn on_threads(most: usize, work: &(dyn Fn() + Sync)) {
    (0..most.min(rayon::current_num_threads())).into_par_iter().for_each(|_| work());
}
