//! What the kit needs to know of a problem. All else is written once, over this trait.

use std::time::Duration;

use input_parser::{ParseError, Source, Warning};

use crate::error::Error;
use crate::making::expected::Expected;
use crate::making::request::{Random, Request, Scale};
use crate::making::shrink::Edit;
use crate::making::size::{Size, SizeBounds};
use crate::progress::Watch;

/// An input that was made, with its answer if making it took solving it.
pub(crate) struct Made<I> {
    pub(crate) input: I,
    pub(crate) known: Option<Expected>,
}

impl<I: Input> Made<I> {
    pub(crate) fn unsolved(input: I) -> Self {
        Self { input, known: None }
    }

    pub(crate) fn expected(&self, watch: Watch<'_>) -> Result<Expected, Error> {
        self.known.clone().map_or_else(|| self.input.expected(watch), Ok)
    }
}

/// How much work an input is.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Workload {
    /// Those of the plain method.
    pub(crate) states: u64,
    /// The sizes that decide them, in a few words.
    pub(crate) sizes: String,
}

/// A family of inputs.
pub(crate) struct Shape<I, Bounds> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// `None` if a search finds nothing, or is cancelled.
    pub(crate) make: fn(&Request<'_, Bounds>, &mut Random) -> Option<Made<I>>,
}

/// Some inputs of one shape: how many are made for a stress run, and how many for a suite.
pub(crate) struct Batch<I: Input> {
    pub(crate) shape: &'static Shape<I, I::Bounds>,
    pub(crate) scale: Scale,
    pub(crate) in_stress: usize,
    pub(crate) in_suite: usize,
    /// Gives the inputs that a stress run takes for each one made. All have its answer.
    pub(crate) images: fn(I) -> Vec<I>,
}

pub(crate) const fn batch<I: Input>(
    shape: &'static Shape<I, I::Bounds>,
    scale: Scale,
    in_stress: usize,
    in_suite: usize,
) -> Batch<I> {
    Batch { shape, scale, in_stress, in_suite, images: |input| vec![input] }
}

/// An input of a problem.
pub(crate) trait Input: Clone + PartialEq + Send + Sync + Sized + 'static {
    type Bounds: SizeBounds;

    const NAME: &str;
    /// What else a student's file may be called, such as a judge's number. All are in lower case.
    const OTHER_NAMES: &[&str];
    /// What usually makes a right solution fast enough.
    const SPEED_ADVICE: &str;
    /// What the contest allows for one input.
    const TIME_LIMIT: Duration;
    const MEMORY_LIMIT: u64;
    /// The inputs that every run starts with, by their kinds. The statement's samples come first.
    const FIXED: &[(&str, &str)];
    const SHAPES: &[&Shape<Self, Self::Bounds>];
    /// From small to large.
    const BATCHES: &[Batch<Self>];

    /// Reads the text as `judge solve` does.
    fn read(source: &Source<'_>) -> Result<Self, ParseError>;
    /// Reads only the exact layout, within `limits`.
    fn validate(source: &Source<'_>, limits: &Size) -> Result<(Self, Vec<Warning>), ParseError>;
    fn text(&self) -> String;
    /// Its size, in a few words.
    fn describe(&self) -> String;
    fn workload(&self) -> Workload;
    fn expected(&self, watch: Watch<'_>) -> Result<Expected, Error>;
    /// The optimal play in one of its cases, counted from 0.
    fn explain(&self, case: usize, watch: Watch<'_>) -> Result<String, Error>;
    /// Ways to make it simpler, in families, each with its boldest first. No chain of them goes on
    /// for ever.
    fn edits(&self) -> Vec<Vec<Edit<Self>>>;

    /// `None` unless a solution may be given `text` under these limits.
    fn validated(text: &str, limits: &Size) -> Option<Self> {
        let (input, warnings) =
            Self::validate(&Source::decode(text.as_bytes()).ok()?, limits).ok()?;
        warnings.is_empty().then_some(input)
    }

    fn is_within(&self, limits: &Size) -> bool {
        Self::validated(&self.text(), limits).is_some()
    }
}
