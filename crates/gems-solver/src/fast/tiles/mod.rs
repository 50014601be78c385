//! The table of a large game, in tiles that keep every lane of a vector busy.
//!
//! In the terms of [`fast`](super), the plain algorithm is:
//!
//! ```text
//! for each set of emptied bags, from the full one down:
//!     left[set] = the stones still to be made
//!     conceded[set] = left[set]
//!     for each bag not in set:
//!         next = set with bag
//!         if left[next] < left[set]:  loss = conceded[next]
//!         otherwise:                  loss = left[set] - conceded[next]
//!         conceded[set] = min(conceded[set], loss)
//! ```
//!
//! A *vector* holds up to 64 bytes, its *lanes*, and one instruction works on them all. That helps
//! only if the sets in one vector make the same move, and do not depend on each other. The rest of
//! this module arranges for that, and for the table to stay in the cache.
//!
//! 1. **Rows.** Call the first nine bags *inner* and the others *outer*. A *row* is one set of
//!    outer bags, with each of the 512 sets of inner ones. Taking an outer bag leads from a row to
//!    the same place in another, so those moves work on whole vectors along the row. Equal outer bags
//!    make for fewer rows: see [`rows`].
//!
//! 2. **Tiles.** Taking an inner bag leads from one lane of a row to another, which vectors do
//!    badly. But rows with equally many outer bags do not depend on each other. So as many of them
//!    as a vector has lanes make a *tile*, and the tile is [transposed](transpose): now each lane is
//!    a row, and inner moves too work on whole vectors. A minimum may be taken in any order, so it
//!    does no harm that the outer moves came first. See [`one_tile`].
//!
//!    With four lanes, the inner bags 1 and 2, and the outer bags 3 to 6:
//!
//!    ```text
//!             {}  {1} {2} {1,2}                       {3} {4} {5} {6}
//!    {3}    [ a   b   c   d ]                {}     [ a   e   i   m ]
//!    {4}    [ e   f   g   h ]   transpose    {1}    [ b   f   j   n ]
//!    {5}    [ i   j   k   l ]   <------->    {2}    [ c   g   k   o ]
//!    {6}    [ m   n   o   p ]                {1,2}  [ d   h   l   p ]
//!
//!    bag 4 takes [a b c d] to the            bag 2 takes [b f j n] to [d h l p]
//!    finished row {3,4}
//!    ```
//!
//! 3. **Threads** share the tiles of one size, since those too are independent. Where a size ends, its
//!    last tile is filled with rows of the next, as far as they do not depend on it.
//!
//! 4. **No division.** `left` for a whole vector takes one comparison a colour or, in a game of
//!    few gems, one look-up: see [`stones_left`].
//!
//! 5. **A ring.** A row is dropped once all rows that read it are done, so only about a sixth of
//!    the table is held at once: see [`ring`].
//!
//! 6. **Narrow numbers**, since fewer bytes mean more lanes and less memory to read. With up to 15
//!    stones, a set is one byte throughout. With more it is two lanes, which a large ring packs
//!    into one if they fit: see [`encoding`].

mod encoding;
pub(crate) mod memory;
mod one_tile;
mod ring;
mod rows;
pub(crate) mod schedule;
mod stones_left;
pub(crate) mod tiling;
mod transpose;

/// Fewer inner bags make rows that cost too much to set up, and more leave too few rows to
/// fill the lanes. No smaller game can be tiled.
pub(crate) const INNER_BAGS: usize = 9;
/// The sets of inner bags: the sets in a row, and so the vectors in a tile.
const INNER_SETS: usize = 1 << INNER_BAGS;
/// Quads in a tile.
const TILE_LEN: usize = INNER_SETS / 4;

/// Four vectors of sets, the unit of the inner loops: as much as stays in registers.
type Quad<T> = [T; 4];
type Tile<T> = [Quad<T>; TILE_LEN];
