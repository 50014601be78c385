use rayon::ThreadPoolBuilder;

use crate::fault::Fault;

/// Starts the pool, if the solver will use one. The main thread is one of its workers.
pub(crate) fn start(needed: bool, threads: Option<u16>) -> Result<(), Fault> {
    if !needed {
        return Ok(());
    }
    let pool =
        ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).use_current_thread();
    pool.build_global()
        .map_err(|error| Fault::Message(format!("could not start the threads: {error}")))
}
