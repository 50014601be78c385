use pulp::bytemuck::Zeroable;
use state_encoding::{Mask32, PowerSet, Table};

use super::rows::Rows;
use super::survey::Survey;
use super::vectors::{Lane, Vectors};
use crate::belief::Weight;
use crate::budget::{Budget, Lease};
use crate::buffer::Buffer;
use crate::error::SolveError;
use crate::graph::table;

/// One thread's working space.
pub(super) struct Scratch<'a, T: Lane, V: Vectors<T>> {
    pub(super) survey: Survey<'a>,
    /// By region, the kinds that some listed trap lets the player learn.
    pub(super) offered: Buffer<'a, Mask32>,
    /// The rows at this health, and at one less.
    pub(super) rows: Rows<'a, V::Vector>,
    pub(super) weaker: Rows<'a, V::Vector>,
    /// One trap's row, and its part that follows harm.
    pub(super) entering: Buffer<'a, V::Vector>,
    pub(super) hurt: Buffer<'a, T>,
    /// For each set of open kinds, the weight of the worlds in which at least those are harmful.
    pub(super) weights: (Table<PowerSet, Weight>, Lease<'a>),
    /// The same by lane, which is the row of `OUT`.
    pub(super) out: Buffer<'a, V::Vector>,
}

impl<'a, T: Lane, V: Vectors<T>> Scratch<'a, T, V> {
    pub(super) fn new(
        nodes: usize,
        open: usize,
        lanes: usize,
        budget: &'a Budget,
    ) -> Result<Self, SolveError> {
        let width = lanes.div_ceil(V::LANES);
        Ok(Self {
            survey: Survey::new(nodes, budget)?,
            offered: budget.buffer(),
            rows: Rows::new(budget),
            weaker: Rows::new(budget),
            entering: budget.filled(width, Zeroable::zeroed())?,
            hurt: budget.filled((width + 1) * V::LANES, T::default())?,
            weights: table(open, 0, budget)?,
            out: budget.filled(width, Zeroable::zeroed())?,
        })
    }
}
