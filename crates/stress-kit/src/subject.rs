//! What the kit needs to know of a problem. All else is written once, over this trait.

use rand::SeedableRng;

use crate::size::Scale;
use crate::{Error, Expected, Size};

/// A generator whose output is the same on every machine.
pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// Each input has a stream of its own, so none depends on those before it.
pub(crate) fn random(seed: u64, stream: usize) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream as u64);
    random
}

/// A family of inputs.
pub(crate) struct Shape<Input> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// `None` if a search finds nothing.
    pub(crate) make: fn(&Size, Scale, &mut Random) -> Option<Input>,
}

/// Some inputs of one shape: how many are made for a stress run, and how many for a suite.
pub(crate) struct Batch<Input: 'static> {
    pub(crate) shape: &'static Shape<Input>,
    pub(crate) scale: Scale,
    pub(crate) in_stress: usize,
    pub(crate) in_suite: usize,
    /// Gives the inputs to run for each one made.
    pub(crate) images: fn(Input) -> Vec<Input>,
}

/// An input of a problem.
pub(crate) trait Subject: Clone + PartialEq + Sized + 'static {
    /// The statement's own.
    const SAMPLES: &[&str];
    const EDGE_CASES: &[&str];
    const SHAPES: &[&Shape<Self>];
    /// From small to large.
    const BATCHES: &[Batch<Self>];

    /// `None` unless `text` is valid for the contest.
    fn validated(text: &str) -> Option<Self>;
    fn text(&self) -> String;
    /// Its size, in a few words.
    fn describe(&self) -> String;
    fn expected(&self) -> Result<Expected, Error>;
    /// The optimal play, where `output` first goes wrong.
    fn explain(&self, output: &[u8]) -> Result<String, Error>;
    /// Simpler inputs that are still valid, boldest first. No chain of them goes on for ever.
    fn simpler(&self) -> impl Iterator<Item = Self>;
}

pub(crate) const fn batch<Input>(
    shape: &'static Shape<Input>,
    scale: Scale,
    in_stress: usize,
    in_suite: usize,
) -> Batch<Input> {
    Batch { shape, scale, in_stress, in_suite, images: |input| vec![input] }
}

/// The text that a report writes.
pub(crate) fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
