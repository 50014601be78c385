//! macOS, and any other Unix but Linux. What a run used is known only once it is over.

use std::os::fd::OwnedFd;
use std::process::Child;

pub(crate) use tempfile::tempfile as input_file;

use crate::run::Usage;

pub(super) fn largest_stack() -> u64 {
    u64::MAX
}

pub(super) fn end_notice(_: &Child) -> Option<OwnedFd> {
    None
}

pub(super) fn limit_files(_: &Child) {}

pub(super) fn usage(_: u32) -> Option<Usage> {
    None
}

pub(super) fn own_peak(reported: u64) -> u64 {
    reported
}
