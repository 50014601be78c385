use std::time::Duration;

use solution_runner::{Confinement, Files, Limits};

/// What a solution may use on one input, and how it is given that input.
///
/// A limit that is not set is left to whatever judges by these rules.
///
/// ```
/// use stress_kit::{Problem, Rules, Stress, Tester};
///
/// let rules = Rules::new().time_limit(std::time::Duration::from_secs(2)).memory_limit(256 << 20);
/// let stress = Stress::new(Problem::Maze).rules(rules);
/// let tester = Tester::new(Problem::Maze.into()).rules(rules);
/// ```
#[derive(Debug, Clone, Copy, Default)]
pub struct Rules<'a> {
    pub(crate) cpu_time: Option<Duration>,
    pub(crate) wall_clock: Option<Duration>,
    pub(crate) memory: Option<u64>,
    /// If it is not the memory limit.
    pub(crate) stack: Option<u64>,
    pub(crate) files: Option<&'a Files>,
    /// Whether the standard streams work beside the files.
    pub(crate) keeps_streams: bool,
    pub(crate) confinement: Option<&'a Confinement>,
}

impl<'a> Rules<'a> {
    /// No limit set, and the standard streams.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the CPU time for one input.
    #[must_use]
    pub fn time_limit(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { cpu_time: limit.into(), ..self }
    }

    /// Sets the wall-clock time for one input.
    #[must_use]
    pub fn timeout(self, limit: impl Into<Option<Duration>>) -> Self {
        Self { wall_clock: limit.into(), ..self }
    }

    /// Sets the most resident memory.
    #[must_use]
    pub fn memory_limit(self, bytes: impl Into<Option<u64>>) -> Self {
        Self { memory: bytes.into(), ..self }
    }

    /// Gives the input and takes the output in named files.
    #[must_use]
    pub fn files(self, files: impl Into<Option<&'a Files>>) -> Self {
        Self { files: files.into(), ..self }
    }

    /// Keeps each build and run from other people's files, and off the network.
    #[must_use]
    pub fn confined(self, confinement: impl Into<Option<&'a Confinement>>) -> Self {
        Self { confinement: confinement.into(), ..self }
    }

    pub(crate) fn limits(&self) -> Limits {
        let limits = Limits::new().cpu_time(self.cpu_time).wall_clock(self.wall_clock);
        let limits = limits.memory(self.memory).stack_size(self.stack);
        let limits = limits.confined(self.confinement.cloned());
        match self.files.cloned() {
            Some(files) if self.keeps_streams => limits.files_or_streams(files),
            files => limits.files(files),
        }
    }

    /// For a tiny input, on which a solution that needs long will tell nothing.
    pub(crate) fn with_time_for_a_tiny_input(self) -> Self {
        const MOST: Duration = Duration::from_secs(2);
        self.time_limit(self.cpu_time.map_or(MOST, |limit| limit.min(MOST)))
    }

    pub(crate) fn with_twice_the_time(self) -> Self {
        let twice = |limit: Option<Duration>| limit.map(|limit| limit.saturating_mul(2));
        Self { cpu_time: twice(self.cpu_time), wall_clock: twice(self.wall_clock), ..self }
    }
}
