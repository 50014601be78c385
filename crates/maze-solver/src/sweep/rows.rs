//! The rows of every place at one health, and the sums on whole rows.
//!
//! A row is padded to whole vectors. The padding holds anything, but every shuffle keeps the order of
//! the lanes, so padding only ever reaches padding.

use pulp::bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::vectors::{Lane, Vectors};
use crate::budget::{Budget, Buffer};
use crate::error::SolveError;
use crate::graph::state::Place;

pub(super) struct Rows<'a, Vector> {
    vectors: Buffer<'a, Vector>,
    /// The vectors from one row to the next.
    stride: usize,
}

impl<'a, Vector: Pod> Rows<'a, Vector> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self { vectors: budget.buffer(), stride: 0 }
    }

    /// Makes room for rows that will be written before they are read.
    pub(super) fn prepare(&mut self, places: usize, stride: usize) -> Result<(), SolveError> {
        self.stride = stride;
        self.vectors.resize(self.vectors.len().max(places * stride), Vector::zeroed())
    }

    #[inline(always)]
    pub(super) fn get(&self, place: Place, width: usize) -> &[Vector] {
        &self.vectors[place as usize * self.stride..][..width]
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, place: Place, width: usize) -> &mut [Vector] {
        &mut self.vectors[place as usize * self.stride..][..width]
    }

    #[inline(always)]
    pub(super) fn lanes<T: Lane>(&self, place: Place, len: usize) -> &[T] {
        &cast_slice(self.get(place, self.stride))[..len]
    }
}

/// Lifts each lane of `row` to that of `other`.
#[inline(always)]
pub(super) fn raise<T: Lane, V: Vectors<T>>(
    vectors: V,
    row: &mut [V::Vector],
    other: &[V::Vector],
) {
    for (lanes, &other) in row.iter_mut().zip(other) {
        *lanes = vectors.max(*lanes, other);
    }
}

/// Sets `hurt` to the best of the neighbours' lanes that have a kind: the value of standing on a
/// trap of that kind which has just hurt, for each set of the other kinds.
#[inline(always)]
pub(super) fn stand_hurt<T: Lane, V: Vectors<T>>(
    vectors: V,
    hurt: &mut [T],
    [a, b, c, d]: [&[V::Vector]; 4],
    having: &[u16],
) {
    let mut filled = 0;
    for (at, &having) in having.iter().enumerate() {
        let best = vectors.max(vectors.max(a[at], b[at]), vectors.max(c[at], d[at]));
        let squeezed = [vectors.squeeze(best, having)];
        hurt[filled..filled + V::LANES].copy_from_slice(cast_slice(&squeezed));
        filled += having.count_ones() as usize;
    }
}

/// Sets `row` to the value of stepping onto a trap of an open kind. A lane that has the kind is
/// `hurt`; one that does not is a discovery, worth `hurt` plus `unhurt`. No `hurt` means death.
/// Meanwhile it fetches a row that is needed `soon`.
///
/// ```text
/// onto B     lane      {}       A        B    AB
///            hurt                        h0   h1     by the set without B: {}, A
///            row       u0 + h0  u1 + h1  h0   h1     where `unhurt` is u0, u1
/// ```
#[inline(always)]
pub(super) fn step_on<T: Lane, V: Vectors<T>>(
    vectors: V,
    row: &mut [V::Vector],
    hurt: Option<&[T]>,
    unhurt: &[T],
    having: &[u16],
    soon: *const T,
) {
    let zero = <V::Vector as pulp::bytemuck::Zeroable>::zeroed();
    let load = |from: &[T], start: usize| {
        let mut vector = [zero];
        cast_slice_mut(&mut vector).copy_from_slice(&from[start..start + V::LANES]);
        vector[0]
    };
    let (mut with, mut without) = (0, 0);
    for (lanes, &having) in row.iter_mut().zip(having) {
        vectors.prefetch(soon.wrapping_add(without));
        let (mut known, mut discovered) = (zero, load(unhurt, without));
        if let Some(hurt) = hurt {
            (known, discovered) = (load(hurt, with), vectors.add(discovered, load(hurt, without)));
        }
        *lanes = vectors.spread(known, discovered, having);
        with += having.count_ones() as usize;
        without += V::LANES - having.count_ones() as usize;
    }
}
