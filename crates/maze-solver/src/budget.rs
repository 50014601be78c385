//! The memory budget. Every table is paid for before it is allocated, and pays back when dropped.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::SolveError;

pub(crate) struct Budget {
    limit: u64,
    used: AtomicU64,
}

impl Budget {
    pub(crate) fn new(limit: u64) -> Self {
        Self { limit, used: 0.into() }
    }

    pub(crate) fn limit(&self) -> u64 {
        self.limit
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit - self.used.load(Relaxed)
    }

    pub(crate) fn lease(&self, bytes: u64) -> Result<Lease<'_>, SolveError> {
        let mut lease = self.empty_lease();
        lease.grow(bytes)?;
        Ok(lease)
    }

    pub(crate) fn empty_lease(&self) -> Lease<'_> {
        Lease { budget: self, bytes: 0 }
    }
}

/// A share of the budget.
pub(crate) struct Lease<'a> {
    budget: &'a Budget,
    bytes: u64,
}

impl Lease<'_> {
    pub(crate) fn grow(&mut self, bytes: u64) -> Result<(), SolveError> {
        let Budget { limit, used } = self.budget;
        let within = |used: u64| used.checked_add(bytes).filter(|used| used <= limit);
        used.fetch_update(Relaxed, Relaxed, within).map_err(|_| SolveError::over_budget(*limit))?;
        self.bytes += bytes;
        Ok(())
    }

    pub(crate) fn shrink(&mut self, bytes: u64) {
        self.bytes -= bytes;
        self.budget.used.fetch_sub(bytes, Relaxed);
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.shrink(self.bytes);
    }
}

/// One method that does not fit is no failure while another is left to try.
pub(crate) fn unless_over_budget<T>(
    result: Result<T, SolveError>,
) -> Result<Option<T>, SolveError> {
    match result {
        Err(SolveError::OverBudget { .. }) => Ok(None),
        other => other.map(Some),
    }
}
