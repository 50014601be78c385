//! The table of a large game, in tiles that keep every vector lane busy.
//!
//! The low bags are *inner* and the others *outer*. A *row* holds the values of one set of outer
//! bags with every set of inner ones. Rows whose outer sets have the same size do not depend on
//! each other, so as many of them as a vector has lanes make a *tile*, and threads share tiles.
//!
//! A value is a minimum over moves, which may be taken in any order. So a tile first takes the
//! moves of outer bags, from finished rows, with lanes running along each row. It is then
//! transposed, so that each lane is a row, and takes the moves of inner bags, supersets first.
//! No step ever waits on another lane of its own vector.

mod kernel;
mod layout;
mod packed;
mod ring;
mod stones;
mod transpose;

use rayon::prelude::*;
use state_encoding::{Combinations, Mask32, StateSpace};

use crate::SolveError;
use crate::method::Method;
use crate::progress::{Meter, work};
use crate::rest::{Rest, Solution, only, subsets};
use crate::vector::{Isa, Lane};
use crate::workspace::Workspace;
use kernel::Scratch;
use layout::{Layout, Paired};
use packed::Packed;
use ring::Ring;
use stones::StonesLeft;

/// Fewer inner bags make rows that cost too much to set up, and more leave too few rows to
/// fill the lanes. No smaller game can be tiled.
pub(crate) const INNER_BAGS: usize = 9;
/// The sets of inner bags, and so the pairs in a tile.
const INNER_SETS: usize = 2_usize.pow(INNER_BAGS as u32);
/// Quads in a tile.
const TILE_LEN: usize = INNER_SETS / 4;

/// The stones left and the stones conceded, in a form that can be laid over raw memory.
type Pair<V> = [V; 2];
const LEFT: usize = 0;
const CONCEDED: usize = 1;

/// The unit of the inner loops: as much as stays in registers.
type Quad<V> = [Pair<V>; 4];
type Tile<V> = [Quad<V>; TILE_LEN];

/// How a game is cut into tiles.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shape {
    outer: usize,
    lanes: usize,
    lane_bytes: usize,
    packed: Option<Packed>,
    /// How many tiles are solved at once. With one, threads are left alone.
    wave: usize,
    /// Whether the ring is so far past the caches that it pays to ask for rows ahead.
    is_uncached: bool,
}

impl Shape {
    pub(crate) fn new<L: Lane, I: Isa<L>>(_: I, rest: &Rest, method: &Method) -> Self {
        let paired = Self {
            outer: rest.bags - INNER_BAGS,
            lanes: I::LANES,
            lane_bytes: size_of::<L>(),
            packed: None,
            wave: if rest.bags >= method.shared_bags { method.wave } else { 1 },
            is_uncached: rest.bags >= method.uncached_bags,
        };
        if paired.ring_bytes() <= method.most_paired_bytes {
            paired
        } else {
            Self { packed: Packed::new::<L>(rest), ..paired }
        }
    }

    pub(crate) fn bytes_needed(self) -> u64 {
        Workspace::footprint(self.ring_bytes()) + self.index_bytes()
    }

    fn ring_bytes(self) -> u64 {
        let set_bytes = if self.packed.is_some() { 1 } else { 2 } * self.lane_bytes;
        self.ring_tiles() as u64 * (self.lanes * INNER_SETS * set_bytes) as u64
    }

    /// Quads in a row.
    fn row_len(self) -> usize {
        TILE_LEN / self.lanes
    }
}

fn sets_of_size(bags: usize, size: usize) -> usize {
    Combinations::<u32>::new(bags, size).map_or(0, |sets| sets.len())
}

pub(crate) fn solve<L: Lane, I: Isa<L>>(
    isa: I,
    shape: Shape,
    rest: &Rest,
    workspace: &mut Workspace,
    meter: &Meter<'_>,
) -> Result<Solution, SolveError> {
    match shape.packed {
        Some(packed) => solve_in(isa, packed, shape, rest, workspace, meter),
        None => solve_in(isa, Paired, shape, rest, workspace, meter),
    }
}

fn solve_in<L: Lane, I: Isa<L>, Y: Layout<L, I>>(
    isa: I,
    layout: Y,
    shape: Shape,
    rest: &Rest,
    workspace: &mut Workspace,
    meter: &Meter<'_>,
) -> Result<Solution, SolveError> {
    let stones = StonesLeft::new(isa, shape, rest)?;
    let mut ring = Ring::<Y::Stored>::new(shape, workspace)?;
    let mut scratch = Scratch::new();
    let mut rows: Vec<Mask32> = Vec::new();
    for size in (0..=shape.outer).rev() {
        let mut layer = subsets(shape.outer).universe().subsets_of_size(size);
        loop {
            rows.clear();
            rows.extend(layer.by_ref().take(ring.room() * shape.lanes));
            if rows.is_empty() {
                break;
            }
            let (tiles, finished) = ring.claim(&rows);
            let solve_tile = |scratch: &mut Scratch<_>, (tile, rows)| {
                kernel::solve_tile(isa, layout, &stones, &finished, rows, tile, scratch);
            };
            if rows.len() <= shape.lanes {
                solve_tile(&mut scratch, (&mut tiles[0], &rows[..]));
            } else {
                let jobs = tiles.par_iter_mut().zip(rows.par_chunks(shape.lanes));
                jobs.with_min_len(8).for_each_init(Scratch::new, solve_tile);
            }
            meter.advance(rows.len() as u64 * work(INNER_BAGS))?;
        }
    }

    // The start's neighbours are still in the ring, as they were needed for its last row.
    let conceded = |outer: Mask32, inner: Mask32| {
        layout.conceded_by_move(
            rest.stones,
            ring.row(outer),
            subsets(INNER_BAGS).expect_index(inner),
        )
    };
    let inner_moves = (0..INNER_BAGS).map(|bag| conceded(Mask32::EMPTY, only(bag)));
    let outer_moves = (0..shape.outer).map(|bag| conceded(only(bag), Mask32::EMPTY));
    let mut solution = Solution { stones: rest.stones, ..Solution::default() };
    solution
        .conceded
        .iter_mut()
        .zip(inner_moves.chain(outer_moves))
        .for_each(|(slot, conceded)| *slot = conceded);
    Ok(solution)
}
