//! Calls the solvers, for `solve`, `explain` and `check`.

pub(crate) mod gems;
pub(crate) mod maze;

use std::thread::available_parallelism;

use rayon::ThreadPoolBuilder;

use crate::fault::Fault;

/// Starts the pool, if the solver will use one. The main thread is one of its workers.
pub(crate) fn start_threads(needed: bool, threads: Option<u16>) -> Result<(), Fault> {
    if !needed {
        return Ok(());
    }
    // Threads past the cores only wait for each other. Zero is `rayon`'s default.
    let cores = || available_parallelism().map_or(usize::MAX, usize::from);
    let threads = threads.map_or(0, |most| cores().min(most.into()));
    let pool = ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
    pool.build_global()
        .map_err(|error| Fault::Message(format!("could not start the threads: {error}")))
}
