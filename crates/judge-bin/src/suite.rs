use std::ops::ControlFlow;

use stress_kit::{TestCase, Version};

use crate::fault::Fault;
use crate::progress::Meter;

/// Makes a version's suite, with progress. Nothing is on disk yet, so a signal may simply end it.
pub(crate) fn suite(version: &Version, seed: u64) -> Result<Vec<TestCase>, Fault> {
    let meter = Meter::new();
    Ok(version.suite(seed, &|progress| {
        meter.follow(progress);
        ControlFlow::Continue(())
    })?)
}
