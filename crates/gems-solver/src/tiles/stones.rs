//! The stones still to be made, for a whole row at once.
//!
//! Melt the outer bags and the inner bags apart. Together they make those stones, and one more for
//! each colour whose two remainders reach a stone: one comparison a colour, and no division.

use bytemuck::Zeroable;
use state_encoding::{Mask32, PowerSet, Table};

use super::{INNER_BAGS, LEFT, Quad, Shape};
use crate::SolveError;
use crate::rest::{Heap, PALETTE, Rest, Stones};
use crate::vector::{Isa, Lane};

pub(super) struct StonesLeft<V> {
    melt: i16,
    /// The outer bags are tabulated in two halves; the low one has this many.
    low_bags: usize,
    /// All the stones, less those that each set of inner bags makes alone.
    after_inner: Vec<V>,
    palettes: Vec<PaletteSums<V>>,
}

struct PaletteSums<V> {
    /// What each set of inner bags leaves in the cooker, a vector for each colour.
    inner: Vec<[V; PALETTE]>,
    low: Table<PowerSet, Heap>,
    high: Table<PowerSet, Heap>,
}

impl<V: bytemuck::Pod> StonesLeft<V> {
    pub(super) fn new<L: Lane, I: Isa<L, Vector = V>>(
        _: I,
        shape: Shape,
        rest: &Rest,
    ) -> Result<Self, SolveError> {
        let (vectors, low_bags) = (shape.row_len() * 4, shape.outer / 2);
        let mut left: Vec<Stones> = vec![rest.stones; vectors * I::LANES];
        let mut palettes = Vec::new();
        for palette in &rest.palettes {
            let (inner_bags, outer_bags) = palette.bags[..rest.bags].split_at(INNER_BAGS);
            let heaps = rest.heaps(palette.cooker, inner_bags)?;
            left.iter_mut().zip(heaps.values()).for_each(|(left, heap)| *left -= heap.stones);
            let mut inner = vec![[V::zeroed(); PALETTE]; vectors];
            for (colours, heaps) in inner.iter_mut().zip(heaps.values().chunks(I::LANES)) {
                for (colour, lanes) in
                    bytemuck::cast_slice_mut::<V, L>(colours).chunks_mut(I::LANES).enumerate()
                {
                    lanes
                        .iter_mut()
                        .zip(heaps)
                        .for_each(|(lane, heap)| *lane = L::comparable(heap.gems[colour]));
                }
            }
            let low = rest.heaps(Heap::default(), &outer_bags[..low_bags])?;
            let high = rest.heaps(Heap::default(), &outer_bags[low_bags..])?;
            palettes.push(PaletteSums { inner, low, high });
        }
        let mut after_inner = vec![Zeroable::zeroed(); vectors];
        let lanes = bytemuck::cast_slice_mut::<V, L>(&mut after_inner);
        lanes.iter_mut().zip(left).for_each(|(lane, left)| *lane = L::truncate(left));
        Ok(Self { melt: rest.melt, low_bags, after_inner, palettes })
    }

    /// Sets the stones left throughout the row of `outer`.
    #[inline(always)]
    pub(super) fn fill<L: Lane, I: Isa<L, Vector = V>>(
        &self,
        isa: I,
        outer: Mask32,
        row: &mut [Quad<V>],
    ) {
        let high = Mask32::from_bits(outer.bits() >> self.low_bags);
        for (index, palette) in self.palettes.iter().enumerate() {
            let heap = palette.low[outer & palette.low.space().universe()]
                .plus(&palette.high[high], self.melt);
            let made = isa.splat(L::truncate(heap.stones.wrapping_neg()));
            let mut room = [V::zeroed(); PALETTE];
            // Through memory, since a lane is broadcast faster from there than from a register.
            let lanes = heap.gems.map(|gems| L::comparable(self.melt - 1 - gems));
            for (room, &lane) in room.iter_mut().zip(std::hint::black_box(&lanes)) {
                *room = isa.splat(lane);
            }
            let pairs = row.as_flattened_mut().iter_mut();
            for ((pair, inner), &after_inner) in pairs.zip(&palette.inner).zip(&self.after_inner) {
                let mut left = isa.add(if index == 0 { after_inner } else { pair[LEFT] }, made);
                for (&gems, &room) in inner.iter().zip(&room) {
                    left = isa.decrement_where_greater(left, gems, room);
                }
                pair[LEFT] = left;
            }
        }
    }
}
