//! Measures one run, by a clock that can be paused, and holds it to its limits.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use wait4::ResourceUsage;

use crate::limits::Limits;
use crate::run::{Ending, Usage};
use crate::system::{self, Group};

const SHORTEST_GAP: Duration = Duration::from_micros(500);
const LONGEST_GAP: Duration = Duration::from_millis(10);
/// How much longer than its CPU limit a solution may sleep.
const EXTRA_SLEEP: Duration = Duration::from_secs(1);

pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    started: Instant,
    last_look: Duration,
    last_held_together: u64,
    asleep: Duration,
    pub(super) cpu_time: Duration,
    pub(super) peak_memory: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn start(limits: &'a Limits) -> Self {
        Self {
            limits,
            started: clock().now(),
            last_look: Duration::ZERO,
            last_held_together: 0,
            asleep: Duration::ZERO,
            cpu_time: Duration::ZERO,
            peak_memory: 0,
        }
    }

    /// Wall-clock time, less pauses.
    pub(crate) fn elapsed(&self) -> Duration {
        clock().now() - self.started
    }

    /// Short runs are looked at often, since their memory grows fast and is soon gone.
    pub(crate) fn until_next_look(&self) -> Duration {
        let gap = (self.last_look / 16).clamp(SHORTEST_GAP, LONGEST_GAP);
        (self.last_look + gap).saturating_sub(self.elapsed())
    }

    /// Looks at the running solution if it is time to, and says which limit it has passed.
    pub(crate) fn look(&mut self, group: &mut Group) -> Option<Ending> {
        if !self.until_next_look().is_zero() {
            return None;
        }
        self.record(self.elapsed(), group.usage())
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
        self.peak_memory = self.peak_memory.max(account.maxrss);
    }

    pub(crate) fn limit_passed(&self) -> Option<Ending> {
        let memory = self.limits.memory.filter(|&most| self.peak_memory > most);
        let cpu_time = self.limits.cpu_time.filter(|&most| self.cpu_time > most);
        memory.map(Ending::MemoryLimit).or(cpu_time.map(Ending::CpuLimit))
    }
}

/// The time that all runs go by. It stands still while there is a pause.
struct Clock {
    pauses: usize,
    paused_at: Option<Instant>,
    behind: Duration,
}

fn clock() -> MutexGuard<'static, Clock> {
    static CLOCK: Mutex<Clock> =
        Mutex::new(Clock { pauses: 0, paused_at: None, behind: Duration::ZERO });
    CLOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Clock {
    fn now(&self) -> Instant {
        self.paused_at.unwrap_or_else(Instant::now) - self.behind
    }
}

/// Stops every solution and compiler of this process, and their clocks, until the result is dropped.
///
/// On Ctrl-Z, call this, stop the process, and drop the result when it goes on. It takes a lock,
/// so call it from a thread or from `go_on`, never from a signal handler.
pub fn pause() -> Pause {
    let mut clock = clock();
    clock.pauses += 1;
    clock.paused_at.get_or_insert_with(Instant::now);
    system::set_paused(true);
    Pause(())
}

/// While one of these lives, no solution runs.
#[derive(Debug)]
#[must_use = "the solutions go on as soon as this is dropped"]
pub struct Pause(());

impl Drop for Pause {
    fn drop(&mut self) {
        let mut clock = clock();
        clock.pauses -= 1;
        if clock.pauses == 0 {
            let length = clock.paused_at.take().map_or(Duration::ZERO, |at| at.elapsed());
            clock.behind += length;
            system::set_paused(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const AWAKE: Usage =
        Usage { cpu_time: Duration::ZERO, largest_peak: 0, held_together: 0, is_awake: true };
    const ASLEEP: Usage = Usage { is_awake: false, ..AWAKE };

    /// The first of 1,000 looks, `gap` apart and each seeing `usage`, at which the run is stopped.
    fn stopped(limits: &Limits, gap: Duration, usage: Option<Usage>) -> Option<(u32, Ending)> {
        let mut meter = Meter::start(limits);
        (1..=1000).find_map(|look| Some((look, meter.record(gap * look, usage)?)))
    }

    #[test]
    fn waiting_for_a_core_is_not_sleep() {
        let limits = Limits::new().cpu_time(SECOND);
        assert_eq!(stopped(&limits, SECOND, Some(AWAKE)), None);
        let slept = Ending::WallClockLimit(2 * SECOND);
        assert_eq!(stopped(&limits, LONGEST_GAP, Some(ASLEEP)), Some((200, slept)));
        assert_eq!(stopped(&limits, 60 * SECOND, Some(ASLEEP)), Some((40, slept)));
        assert_eq!(stopped(&limits, SECOND, None), Some((4, Ending::WallClockLimit(4 * SECOND))));
    }

    #[test]
    fn a_given_wall_clock_limit_counts_everything() {
        let limits = Limits::new().cpu_time(SECOND).wall_clock(5 * SECOND);
        for usage in [Some(AWAKE), Some(ASLEEP), None] {
            let expected = Some((500, Ending::WallClockLimit(5 * SECOND)));
            assert_eq!(stopped(&limits, LONGEST_GAP, usage), expected);
            assert_eq!(stopped(&Limits::new(), SECOND, usage), None);
        }
    }

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        let limits = Limits::new().cpu_time(SECOND).memory(100);
        let full = Usage { cpu_time: SECOND, largest_peak: 100, held_together: 100, ..AWAKE };
        let after = |usage| stopped(&limits, SECOND, Some(usage));
        assert_eq!(after(full), None);
        let cpu_time = SECOND + Duration::from_nanos(1);
        assert_eq!(after(Usage { cpu_time, ..full }), Some((1, Ending::CpuLimit(SECOND))));
        assert_eq!(after(Usage { largest_peak: 101, ..full }), Some((1, Ending::MemoryLimit(100))));
        assert_eq!(
            after(Usage { held_together: 101, ..full }),
            Some((2, Ending::MemoryLimit(100)))
        );
    }
}
