use std::ops::ControlFlow;

use crate::subject::Subject;

/// Replaces `input` by simpler ones for as long as `still_fails` says `true` of any, or until it
/// says to stop.
pub(crate) fn shrink<S: Subject>(
    mut input: S,
    mut still_fails: impl FnMut(&S) -> ControlFlow<(), bool>,
) -> S {
    // After a success the same place in the new list is tried, since what came before it has just failed.
    let (mut skip, mut improved) = (0, false);
    loop {
        let found =
            input.simpler().enumerate().skip(skip).try_for_each(
                |(place, simpler)| match still_fails(&simpler) {
                    ControlFlow::Continue(false) => Ok(()),
                    ControlFlow::Continue(true) => Err(Some((place, simpler))),
                    ControlFlow::Break(()) => Err(None),
                },
            );
        match found {
            Err(Some((place, simpler))) => (input, skip, improved) = (simpler, place, true),
            Ok(()) if improved => (skip, improved) = (0, false),
            Ok(()) | Err(None) => return input,
        }
    }
}

/// Stretches of `0..len` to cut out: all of it, then halves, quarters, and so on down to single items.
pub(crate) fn cuts(len: usize) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    let widths = std::iter::successors(Some(len), |&width| (width > 1).then(|| width.div_ceil(2)))
        .filter(|&width| width > 0);
    widths.flat_map(move |width| {
        (0..len).step_by(width).map(move |start| start..len.min(start + width))
    })
}
