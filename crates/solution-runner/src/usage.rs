use std::time::Duration;

/// What a process and its descendants are using, at one look.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) cpu_time: Duration,
    /// The most bytes that any one of them has held so far.
    pub(crate) largest_peak: u64,
    /// The bytes that they hold together, if there are several.
    pub(crate) held_together: u64,
    /// Whether any thread is running, or waiting for a core or the disk.
    pub(crate) is_awake: bool,
}
