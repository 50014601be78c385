use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::error::SolveError;

/// How far a call has got, in sets of bags.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    done: u64,
    total: u64,
}

impl Progress {
    /// The work finished.
    pub fn done(self) -> u64 {
        self.done
    }

    /// All the work of the call.
    pub fn total(self) -> u64 {
        self.total
    }
}

pub(crate) type Callback<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// Adds up the work of all threads, and stops them all once the callback says so.
pub(crate) struct WorkCounter<'a> {
    callback: Option<Callback<'a>>,
    total: u64,
    done: AtomicU64,
    cancelled: AtomicBool,
}

impl<'a> WorkCounter<'a> {
    pub(crate) const fn new(callback: Option<Callback<'a>>, total: u64) -> Self {
        Self { callback, total, done: AtomicU64::new(0), cancelled: AtomicBool::new(false) }
    }

    pub(crate) fn advance(&self, work: u64) -> Result<(), SolveError> {
        let Some(callback) = self.callback else { return Ok(()) };
        let done = self.done.fetch_add(work, Relaxed) + work;
        if self.cancelled.load(Relaxed) || callback(Progress { done, total: self.total }).is_break()
        {
            self.cancelled.store(true, Relaxed);
            return Err(SolveError::Cancelled);
        }
        Ok(())
    }
}
