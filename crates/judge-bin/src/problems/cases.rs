use std::num::NonZeroUsize;
use std::ops::Range;

use crate::fault::Fault;

/// The indices of the cases asked for.
pub(super) fn chosen(case: Option<NonZeroUsize>, cases: usize) -> Result<Range<usize>, Fault> {
    match case.map(NonZeroUsize::get) {
        None => Ok(0..cases),
        Some(case) if case <= cases => Ok(case - 1..case),
        Some(case) => {
            Err(Fault::Message(format!("there is no case {case}: the input has {cases}")))
        }
    }
}
