//! The few tests that stand for all the others.

use std::iter::repeat_n;

use crate::error::Error;
use crate::making::input::{Input, Made};
use crate::making::plan::Plan;
use crate::making::size::Size;
use crate::making::test_case::{SAMPLE, TestCase};
use crate::progress::{Stage, Watch};

/// How often a test is made again when it cannot be used. Very low limits may leave a shape none.
const TRIES: usize = 8;

pub(crate) fn suite<I: Input>(
    limits: &Size,
    seed: u64,
    watch: Watch<'_>,
) -> Result<Vec<TestCase>, Error> {
    let (plan, mut tests) = (Plan { limits: *limits, seed }, Vec::new());
    for (kind, made) in plan.fixed::<I>() {
        add(&mut tests, kind, &made, watch)?;
    }
    let batches: Vec<_> =
        I::BATCHES.iter().flat_map(|batch| repeat_n(batch, batch.in_suite)).collect();
    for (turn, batch) in batches.iter().enumerate() {
        let watch = watch.at(Stage::Making, turn, Some(batches.len()));
        for stream in (turn * TRIES..).take(TRIES) {
            watch.check()?;
            let made = plan.make(batch, (turn, stream), watch);
            let Some(made) = made.filter(|made| made.input.is_within(limits)) else { break };
            if add(&mut tests, batch.shape.name, &made, watch)? {
                break;
            }
        }
    }
    watch.check()?;
    // Lowered limits can shut the statement's samples out.
    if let Some(first) = tests.first_mut() {
        *first = TestCase::new(SAMPLE, first.input().into(), first.expected().clone());
    }
    Ok(tests)
}

/// The statement's own tests.
pub(crate) fn samples<I: Input>() -> Result<Vec<TestCase>, Error> {
    let (plan, mut tests) = (Plan { limits: Size::default(), seed: 0 }, Vec::new());
    for (kind, made) in plan.fixed::<I>().filter(|&(kind, _)| kind == SAMPLE) {
        add(&mut tests, kind, &made, Watch::NOBODY)?;
    }
    Ok(tests)
}

/// Leaves out a tie, since real judges compare text, and a test that the suite has already.
fn add<I: Input>(
    tests: &mut Vec<TestCase>,
    kind: &str,
    made: &Made<I>,
    watch: Watch<'_>,
) -> Result<bool, Error> {
    let (text, expected) = (made.input.text(), made.expected(watch)?);
    let is_usable = !expected.is_tie() && tests.iter().all(|test| test.input() != text);
    if is_usable {
        tests.push(TestCase::new(kind, text, expected));
    }
    Ok(is_usable)
}
