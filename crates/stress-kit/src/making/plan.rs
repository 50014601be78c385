//! The order of the inputs.

use std::iter::repeat_n;

use crate::making::input::{Batch, Input, Made};
use crate::making::request::{Request, Scale, random};
use crate::making::size::{Size, SizeBounds};
use crate::progress::Watch;

/// The inputs for one version of a problem, and one seed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) limits: Size,
    pub(crate) seed: u64,
}

/// One place in a stress run. Its inputs are made only when it is reached.
pub(crate) struct Slot<I: Input> {
    batch: &'static Batch<I>,
    stream: usize,
}

impl Plan {
    pub(crate) fn fixed<I: Input>(self) -> impl Iterator<Item = (&'static str, Made<I>)> {
        I::FIXED.iter().filter_map(move |&(kind, text)| {
            Some((kind, Made::unsolved(I::validated(text, &self.limits)?)))
        })
    }

    /// `None` if the shape has no input, or if `watch` cancels. It may be past very low limits.
    pub(crate) fn make<I: Input>(
        self,
        batch: &Batch<I>,
        (turn, stream): (usize, usize),
        watch: Watch<'_>,
    ) -> Option<Made<I>> {
        let bounds = I::Bounds::new(&Size::default(), &self.limits);
        let request = Request { bounds, scale: batch.scale, turn, will_be_solved: true, watch };
        (batch.shape.make)(&request, &mut random(self.seed, stream))
    }

    pub(crate) fn fill<I: Input>(self, slot: Slot<I>, watch: Watch<'_>) -> Vec<Made<I>> {
        let made = self.make(slot.batch, (slot.stream, slot.stream), watch);
        let Some(Made { input, known }) = made else { return Vec::new() };
        let images = (slot.batch.images)(input).into_iter();
        let within = images.filter(|image| image.is_within(&self.limits));
        within.map(|input| Made { input, known: known.clone() }).collect()
    }
}

fn batches<I: Input>() -> impl Iterator<Item = &'static Batch<I>> + Clone {
    I::BATCHES.iter().flat_map(|batch| repeat_n(batch, batch.in_stress))
}

/// What every default stress run has, after the fixed inputs.
pub(crate) fn first_round<I: Input>() -> impl Iterator<Item = Slot<I>> {
    batches().enumerate().map(|(stream, batch)| Slot { batch, stream })
}

/// More of the same for ever, but for the largest, which take long and find little that is new.
pub(crate) fn later_rounds<I: Input>() -> impl Iterator<Item = Slot<I>> {
    let smaller = batches().filter(|batch| batch.scale != Scale::Largest);
    (batches::<I>().count()..).zip(smaller.cycle()).map(|(stream, batch)| Slot { batch, stream })
}
