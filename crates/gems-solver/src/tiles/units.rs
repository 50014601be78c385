//! The sizes of rows and tiles.

use bytemuck::Pod;

use crate::move_values::Stones;
use crate::vector::Lane;

/// Fewer inner bags make rows that cost too much to set up, and more leave too few rows to
/// fill the lanes. No smaller game can be tiled.
pub(crate) const INNER_BAGS: usize = 9;
/// The sets of inner bags: the sets in a row, and so the vectors in a tile.
pub(super) const INNER_SETS: usize = 1 << INNER_BAGS;
/// Quads in a tile.
pub(super) const TILE_LEN: usize = INNER_SETS / 4;
/// Quads in a row, with the fewest lanes that a vector has.
pub(super) const LONGEST_ROW: usize = TILE_LEN / 8;

/// Four vectors of sets, the unit of the inner loops: as much as stays in registers.
pub(super) type Quad<T> = [T; 4];
pub(super) type Tile<T> = [Quad<T>; TILE_LEN];

pub(super) fn lane_of<L: Lane, V: Pod>(vector: &V, lane: usize) -> Stones {
    bytemuck::cast_slice::<V, L>(std::slice::from_ref(vector))[lane].into()
}
