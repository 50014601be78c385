//! Measures one run, and holds it to its limits.

use std::time::{Duration, Instant};

use wait4::ResourceUsage;

use crate::limits::Limits;
#[cfg(target_os = "linux")]
use crate::proc::{peak_memory, usage};
use crate::run::Ending;
use crate::running::running;
use crate::usage::Usage;

const SHORTEST_GAP: Duration = Duration::from_micros(500);
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// How much longer than its CPU limit a solution may sleep.
const EXTRA_SLEEP: Duration = Duration::from_secs(1);

pub(crate) struct Meter<'a> {
    leader: u32,
    limits: &'a Limits,
    started: Instant,
    paused_at_start: Duration,
    last_look: Duration,
    last_held_together: u64,
    asleep: Duration,
    cpu_time: Duration,
    peak_memory: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn start(leader: u32, limits: &'a Limits) -> Self {
        let (running, started) = (running(), Instant::now());
        Self {
            leader,
            limits,
            started,
            paused_at_start: running.time_paused(started),
            last_look: Duration::ZERO,
            last_held_together: 0,
            asleep: Duration::ZERO,
            cpu_time: Duration::ZERO,
            peak_memory: 0,
        }
    }

    /// Wall-clock time, less pauses.
    pub(crate) fn elapsed(&self) -> Duration {
        let (running, now) = (running(), Instant::now());
        (now - self.started + self.paused_at_start).saturating_sub(running.time_paused(now))
    }

    /// Short runs are looked at often, since their memory grows fast and is soon gone.
    pub(crate) fn until_next_look(&self) -> Duration {
        let gap = (self.last_look / 16).clamp(SHORTEST_GAP, LONGEST_GAP);
        (self.last_look + gap).saturating_sub(self.elapsed())
    }

    /// Looks at the running solution if it is time to, and says which limit it has passed.
    pub(crate) fn look(&mut self) -> Option<Ending> {
        if !self.until_next_look().is_zero() {
            return None;
        }
        self.record(self.elapsed(), usage(self.leader))
    }

    fn record(&mut self, now: Duration, usage: Option<Usage>) -> Option<Ending> {
        // If we were kept waiting ourselves, we cannot know what the solution did meanwhile.
        let gap = now.saturating_sub(self.last_look).min(5 * LONGEST_GAP);
        self.last_look = now;
        if let Some(usage) = usage {
            self.cpu_time = self.cpu_time.max(usage.cpu_time);
            // A child that is just being started shows its parent's memory, so a sum must last.
            let held_together = usage.held_together.min(self.last_held_together);
            self.last_held_together = usage.held_together;
            self.peak_memory = self.peak_memory.max(usage.largest_peak).max(held_together);
            self.asleep += if usage.is_awake { Duration::ZERO } else { gap };
        }
        let (waited, most) = match (self.limits.wall_clock, self.limits.cpu_time, usage) {
            (Some(most), _, _) => (now, most),
            (None, Some(cpu), Some(_)) => (self.asleep, cpu.saturating_add(EXTRA_SLEEP)),
            // Where sleep cannot be told from work, allow for a machine that is fairly busy.
            (None, Some(cpu), None) => (now, cpu.saturating_mul(3).saturating_add(EXTRA_SLEEP)),
            (None, None, _) => (now, Duration::MAX),
        };
        self.limit_passed().or((waited >= most).then_some(Ending::WallClockLimit(most)))
    }

    /// Takes in the system's own account of the ended run.
    pub(crate) fn settle(&mut self, account: &ResourceUsage) {
        self.cpu_time = self.cpu_time.max(account.utime + account.stime);
        if account.maxrss > inherited_peak() {
            self.peak_memory = self.peak_memory.max(account.maxrss);
        }
    }

    pub(crate) fn limit_passed(&self) -> Option<Ending> {
        let memory = self.limits.memory.filter(|&most| self.peak_memory > most);
        let cpu_time = self.limits.cpu_time.filter(|&most| self.cpu_time > most);
        memory.map(Ending::MemoryLimit).or(cpu_time.map(Ending::CpuLimit))
    }

    pub(crate) fn cpu_time(&self) -> Duration {
        self.cpu_time
    }

    pub(crate) fn peak_memory(&self) -> u64 {
        self.peak_memory
    }
}

/// Linux starts a child's peak at its parent's, so a figure up to this may be ours. The margin is
/// for the kernel's counters, which are approximate.
#[cfg(target_os = "linux")]
fn inherited_peak() -> u64 {
    let ours = peak_memory("self");
    ours + ours / 8 + (1 << 20)
}

#[cfg(not(target_os = "linux"))]
fn inherited_peak() -> u64 {
    0
}

#[cfg(not(target_os = "linux"))]
fn usage(_: u32) -> Option<Usage> {
    None
}

#[cfg(test)]
#[path = "meter_tests.rs"]
mod tests;
