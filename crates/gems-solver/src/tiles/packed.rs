//! Keeps a finished set in one lane, not two, which halves the ring.
//!
//! The high bits are the stones conceded, and the others are a *tag*: the low bits of the stones
//! left. A move reads the next set's stones left only to learn whether they changed. If no bag can
//! make as many stones as there are tags, the tags differ exactly when the numbers do.
//!
//! A minimum is decided by its high bits, so moves are compared without being unpacked. Where the
//! tags are equal they cancel, so subtracting one packed lane from another borrows nothing.

use super::layout::Layout;
use super::{Quad, TILE_LEN, Tile};
use crate::rest::{Rest, Stones};
use crate::vector::{Isa, Lane};

#[derive(Debug, Clone, Copy)]
pub(super) struct Packed {
    tag_bits: u32,
}

impl Packed {
    /// `None` if a lane has no room for both parts.
    pub(super) fn new<L: Lane>(rest: &Rest) -> Option<Self> {
        let bits = |stones: Stones| Stones::BITS - stones.leading_zeros();
        let tag_bits = bits(rest.most_stones_a_move());
        (tag_bits + bits(rest.stones) <= 8 * size_of::<L>() as u32).then_some(Self { tag_bits })
    }

    fn tag_mask(self) -> Stones {
        (1 << self.tag_bits) - 1
    }

    #[inline(always)]
    fn tag<L: Lane, I: Isa<L>>(self, isa: I, lanes: I::Vector) -> I::Vector {
        isa.and(lanes, isa.splat(L::truncate(self.tag_mask()).repeated()))
    }

    #[inline(always)]
    fn pack<L: Lane, I: Isa<L>>(self, isa: I, left: I::Vector, conceded: I::Vector) -> I::Vector {
        isa.add(isa.shift_left(conceded, self.tag_bits), self.tag(isa, left))
    }

    #[inline(always)]
    fn conceded<L: Lane, I: Isa<L>>(self, isa: I, lanes: I::Vector) -> I::Vector {
        let untagged = isa.and(lanes, isa.splat(L::truncate(!self.tag_mask()).repeated()));
        isa.shift_right(untagged, self.tag_bits)
    }
}

impl<L: Lane, I: Isa<L>> Layout<L, I> for Packed {
    type Stored = [I::Vector; 4];

    #[inline(always)]
    fn take_outer_bags(
        self,
        isa: I,
        left: [I::Vector; 4],
        successors: &[&[Self::Stored]],
        index: usize,
    ) -> Quad<I::Vector> {
        let (mut tags, mut all) = (left, left);
        for (part, &left) in left.iter().enumerate() {
            (tags[part], all[part]) = (self.tag(isa, left), self.pack(isa, left, left));
        }
        let mut least = all;
        for next in successors {
            for (part, &next) in next[index].iter().enumerate() {
                let conceded =
                    isa.complement_where_equal(next, all[part], [tags[part], self.tag(isa, next)]);
                least[part] = isa.min(least[part], conceded);
            }
        }
        let mut quad = [[left[0]; 2]; 4];
        for (part, pair) in quad.iter_mut().enumerate() {
            *pair = [left[part], self.conceded(isa, least[part])];
        }
        quad
    }

    #[inline(always)]
    fn fill(
        self,
        isa: I,
        stored: &mut [Self::Stored; TILE_LEN],
        spare: &mut Option<Box<Tile<I::Vector>>>,
        solve: impl FnOnce(&mut Tile<I::Vector>),
    ) {
        let tile = spare.get_or_insert_with(bytemuck::zeroed_box);
        solve(tile);
        isa.enable(
            #[inline(always)]
            || {
                let pairs = tile.as_flattened();
                for (lanes, &[left, conceded]) in stored.as_flattened_mut().iter_mut().zip(pairs) {
                    *lanes = self.pack(isa, left, conceded);
                }
            },
        );
    }

    fn conceded_by_move(self, stones: Stones, row: &[Self::Stored], inner: usize) -> Stones {
        let lane: Stones = bytemuck::cast_slice::<_, L>(row)[inner].into();
        let conceded = lane >> self.tag_bits;
        if (lane ^ stones) & self.tag_mask() == 0 { stones - conceded } else { conceded }
    }
}
