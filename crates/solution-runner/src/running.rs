//! All the solutions that this process is running: to pause them, and to kill them if we die.

use std::io::Write;
use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

static RUNNING: Mutex<Running> = Mutex::new(Running {
    groups: Vec::new(),
    watchdog: None,
    pauses: 0,
    paused_since: None,
    paused_before: Duration::ZERO,
});

pub(crate) fn running() -> MutexGuard<'static, Running> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) struct Running {
    groups: Vec<u32>,
    watchdog: Option<Child>,
    pauses: usize,
    paused_since: Option<Instant>,
    paused_before: Duration,
}

impl Running {
    /// No code of ours runs after `SIGKILL`, but our pipes close. The watchdog reads lists of
    /// groups from one, and at its end kills the last list. Without a shell, runs go unguarded.
    pub(crate) fn start_watchdog(&mut self) {
        #[cfg(unix)]
        if self.watchdog.is_none() {
            use std::os::unix::process::CommandExt;
            use std::process::{Command, Stdio};

            const SCRIPT: &str = "while read -r line; do last=$line; done; kill -s KILL -- $last";
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            self.watchdog = shell.spawn().ok();
        }
    }

    pub(crate) fn add(&mut self, group: u32) {
        self.groups.push(group);
        self.tell_watchdog();
        if self.pauses > 0 {
            signal(group, Order::Stop);
        }
    }

    pub(crate) fn remove(&mut self, group: u32) {
        self.groups.retain(|&other| other != group);
        self.tell_watchdog();
    }

    /// The length of all pauses so far.
    pub(crate) fn time_paused(&self, now: Instant) -> Duration {
        self.paused_before + self.paused_since.map_or(Duration::ZERO, |since| now - since)
    }

    fn tell_watchdog(&mut self) {
        if let Some(pipe) = self.watchdog.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            let list: Vec<_> = self.groups.iter().map(|group| format!("-{group}")).collect();
            let _ = pipe.write_all((list.join(" ") + "\n").as_bytes());
        }
    }
}

/// Stops every solution and compiler of this process, and their clocks, until the result is dropped.
///
/// On Ctrl-Z, call this, stop the process, and drop the result when it goes on. It takes a lock,
/// so call it from a thread or from `go_on`, never from a signal handler.
pub fn pause() -> Pause {
    let mut running = running();
    running.pauses += 1;
    running.paused_since.get_or_insert_with(Instant::now);
    running.groups.iter().for_each(|&group| signal(group, Order::Stop));
    Pause(())
}

/// While one of these lives, no solution runs.
#[derive(Debug)]
#[must_use = "the solutions go on as soon as this is dropped"]
pub struct Pause(());

impl Drop for Pause {
    fn drop(&mut self) {
        let mut running = running();
        running.pauses -= 1;
        if running.pauses == 0 {
            running.paused_before = running.time_paused(Instant::now());
            running.paused_since = None;
            running.groups.iter().for_each(|&group| signal(group, Order::Continue));
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Order {
    Stop,
    Continue,
    Kill,
}

/// Fails only if the group is already gone.
#[cfg(unix)]
pub(crate) fn signal(group: u32, order: Order) {
    use rustix::process::{Pid, Signal, kill_process_group};
    let signal = match order {
        Order::Stop => Signal::STOP,
        Order::Continue => Signal::CONT,
        Order::Kill => Signal::KILL,
    };
    if let Some(group) = Pid::from_raw(group.cast_signed()) {
        let _ = kill_process_group(group, signal);
    }
}

#[cfg(not(unix))]
pub(crate) fn signal(_: u32, _: Order) {}
