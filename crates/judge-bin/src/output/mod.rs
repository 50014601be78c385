//! Output. A file appears whole or not at all, and never takes the place of one that is in use.

mod destination;
mod staging;
mod streams;
mod target;
mod tree;

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::fault::Fault;
pub(crate) use target::Target;
pub(crate) use tree::Tree;

/// Gives `write` a buffered standard output, and flushes it.
pub(crate) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>,
) -> Result<(), Fault> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}
