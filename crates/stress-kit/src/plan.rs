//! The order of the inputs.

use std::iter::repeat_n;

use crate::size::Scale;
use crate::subject::{Batch, Subject, random};
use crate::{Error, Size, TestCase};

/// An input, and the name of its shape.
pub(crate) type Planned<S> = (&'static str, S);

fn fixed<S: Subject>() -> impl Iterator<Item = Planned<S>> {
    let named = |name, texts: &'static [&str]| {
        texts.iter().filter_map(move |text| Some((name, S::validated(text)?)))
    };
    named("sample", S::SAMPLES).chain(named("edge case", S::EDGE_CASES))
}

/// Nothing, if a search fails.
fn make<S: Subject>(
    batch: &'static Batch<S>,
    seed: u64,
    stream: usize,
) -> impl Iterator<Item = Planned<S>> {
    let made = (batch.shape.make)(&Size::default(), batch.scale, &mut random(seed, stream));
    made.into_iter().flat_map(batch.images).map(|input| (batch.shape.name, input))
}

/// The inputs that every default stress run has.
pub(crate) fn first_round<S: Subject>(seed: u64) -> impl Iterator<Item = Planned<S>> {
    let batches = S::BATCHES.iter().flat_map(|batch| repeat_n(batch, batch.in_stress));
    fixed().chain(batches.enumerate().flat_map(move |(stream, batch)| make(batch, seed, stream)))
}

/// More of the same for ever, but for the largest, which take long and find little that is new.
pub(crate) fn later_rounds<S: Subject>(seed: u64) -> impl Iterator<Item = Planned<S>> {
    let first_stream = S::BATCHES.iter().map(|batch| batch.in_stress).sum();
    let batches = S::BATCHES
        .iter()
        .filter(|batch| batch.scale != Scale::Largest)
        .flat_map(|batch| repeat_n(batch, batch.in_stress));
    (first_stream..).zip(batches.cycle()).flat_map(move |(stream, batch)| make(batch, seed, stream))
}

/// Real judges compare text, so a suite has no ties.
pub(crate) fn suite<S: Subject>(seed: u64) -> Result<Vec<TestCase>, Error> {
    let mut cases = Vec::new();
    let mut add = |(_, input): Planned<S>| {
        let expected = input.expected()?;
        let usable = !expected.is_tie() && expected.count() > 0;
        if usable {
            cases.push(TestCase { input: input.text(), answer: expected.to_string() });
        }
        Ok::<_, Error>(usable)
    };
    fixed().try_for_each(|planned| add(planned).map(drop))?;
    let mut streams = 0..;
    for batch in S::BATCHES.iter().flat_map(|batch| repeat_n(batch, batch.in_suite)) {
        for stream in streams.by_ref() {
            if make(batch, seed, stream)
                .try_fold(false, |any, planned| add(planned).map(|added| any | added))?
            {
                break;
            }
        }
    }
    Ok(cases)
}
