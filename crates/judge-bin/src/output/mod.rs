//! Output. A file appears whole or not at all, and never takes the place of one that is in use.

mod destination;
mod staging;
mod streams;
mod target;
mod tree;

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::fault::{Fault, Status};
pub(crate) use target::Target;
pub(crate) use tree::{Tree, refuse_to_overwrite};

/// Gives `write` a buffered standard output, and flushes it.
pub(crate) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> Result<(), Fault> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Like [`print()`], for a verdict. That stands even if nobody reads the report to its end.
pub(crate) fn print_verdict(
    is_good: bool,
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> Result<Status, Fault> {
    match print(write) {
        Ok(()) | Err(Fault::ClosedPipe) => {
            Ok(if is_good { Status::Success } else { Status::NegativeVerdict })
        }
        Err(fault) => Err(fault),
    }
}
