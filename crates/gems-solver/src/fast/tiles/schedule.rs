//! Goes through the rows by falling size, and hands out their tiles.

use rayon::prelude::*;
use state_encoding::{Mask32, StateSpace};

use super::INNER_BAGS;
use super::encoding::nibbles::Nibbles;
use super::encoding::pairs::Paired;
use super::encoding::{InPlace, Storage};
use super::memory::RingMemory;
use super::one_tile::{Scratch, solve_tile};
use super::ring::Ring;
use super::stones_left::StonesLeft;
use super::tiling::{Encoding, Settings, Tiling, Width};
use crate::error::SolveError;
use crate::fast::MoveValues;
use crate::fast::remaining::Remaining;
use crate::fast::sets::{only, set_count, subsets};
use crate::fast::vector::{Instructions, Lane, with_instructions};
use crate::progress::WorkCounter;

/// Solves a game that has at least [`INNER_BAGS`] bags and a stone left.
pub(crate) fn solve(
    settings: &Settings,
    remaining: &Remaining,
    memory: &mut RingMemory,
    counter: &WorkCounter<'_>,
) -> Result<MoveValues, SolveError> {
    let tiling = Tiling::new(settings, remaining);
    let job = Job { tiling, remaining, memory, counter };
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
}

impl Job<'_> {
    fn run<L: Lane, I: Instructions<L>, S: Storage<L, I>>(
        self,
        cpu: I,
        storage: S,
    ) -> Result<MoveValues, SolveError> {
        let Self { tiling, remaining, memory, counter } = self;
        let stones = StonesLeft::new::<L>(remaining, matches!(tiling.encoding, Encoding::Nibbles))?;
        let mut ring = Ring::new(tiling, memory)?;
        let mut scratch = Scratch::new();
        let mut rows: Vec<Mask32> = Vec::new();
        for size in (0..=tiling.outer).rev() {
            let mut layer = subsets(tiling.outer).universe().subsets_of_size(size);
            loop {
                rows.clear();
                rows.extend(layer.by_ref().take(ring.room() * tiling.lanes));
                if rows.is_empty() {
                    break;
                }
                let (tiles, finished) = ring.place(&rows);
                let solve = |scratch: &mut Scratch<_>, (tile, rows)| {
                    solve_tile(cpu, storage, &stones, &finished, rows, tile, scratch);
                };
                if rows.len() <= tiling.lanes {
                    solve(&mut scratch, (&mut tiles[0], &rows[..]));
                } else {
                    let jobs = tiles.par_iter_mut().zip(rows.par_chunks(tiling.lanes));
                    jobs.with_min_len(8).for_each_init(Scratch::new, solve);
                }
                counter.advance(rows.len() as u64 * set_count(INNER_BAGS))?;
            }
        }

        // The start's neighbours are still in the ring, as they were needed for its last row.
        let mut values = MoveValues { stones: remaining.stones, ..MoveValues::default() };
        for (bag, conceded) in values.conceded[..remaining.bags].iter_mut().enumerate() {
            let row = ring.row(Mask32::from_bits(only(bag).bits() >> INNER_BAGS)).as_flattened();
            let inner = subsets(INNER_BAGS).index_of(only(bag)).unwrap_or(0);
            let next = storage.conceded(&row[inner / I::LANES], inner % I::LANES);
            *conceded = if remaining.makes_stone(bag) { next } else { remaining.stones - next };
        }
        Ok(values)
    }
}
