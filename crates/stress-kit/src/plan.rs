//! The order of the inputs.

use std::iter::repeat_n;

use crate::order::{Order, Scale, random};
use crate::progress::Watch;
use crate::size::Size;
use crate::subject::{Batch, Subject};

/// The inputs for one version of a problem, and one seed.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Plan {
    pub(crate) limits: Size,
    pub(crate) seed: u64,
}

/// One place in a stress run. Its inputs are made only when it is reached.
pub(crate) struct Slot<S: Subject> {
    batch: &'static Batch<S>,
    stream: usize,
}

impl Plan {
    pub(crate) fn fixed<S: Subject>(self) -> impl Iterator<Item = (&'static str, S)> {
        S::FIXED
            .iter()
            .filter_map(move |&(kind, text)| Some((kind, S::validated(text, &self.limits)?)))
    }

    /// `None` if the shape has no input within the limits, or if `watch` cancels.
    pub(crate) fn make<S: Subject>(
        self,
        batch: &Batch<S>,
        (turn, stream): (usize, usize),
        watch: Watch<'_>,
    ) -> Option<S> {
        let dials = S::dials(&Size::default(), &self.limits);
        let order = Order { dials, scale: batch.scale, turn, will_be_solved: true, watch };
        (batch.shape.make)(&order, &mut random(self.seed, stream))
            .filter(|input| input.is_within(&self.limits))
    }

    pub(crate) fn fill<S: Subject>(self, slot: Slot<S>, watch: Watch<'_>) -> Vec<S> {
        let made = self.make(slot.batch, (slot.stream, slot.stream), watch);
        let images = made.into_iter().flat_map(slot.batch.images);
        images.filter(|image| image.is_within(&self.limits)).collect()
    }
}

fn batches<S: Subject>() -> impl Iterator<Item = &'static Batch<S>> + Clone {
    S::BATCHES.iter().flat_map(|batch| repeat_n(batch, batch.in_stress))
}

/// What every default stress run has, after the fixed inputs.
pub(crate) fn first_round<S: Subject>() -> impl Iterator<Item = Slot<S>> {
    batches().enumerate().map(|(stream, batch)| Slot { batch, stream })
}

/// More of the same for ever, but for the largest, which take long and find little that is new.
pub(crate) fn later_rounds<S: Subject>() -> impl Iterator<Item = Slot<S>> {
    let smaller = batches().filter(|batch| batch.scale != Scale::Largest);
    (batches::<S>().count()..).zip(smaller.cycle()).map(|(stream, batch)| Slot { batch, stream })
}
