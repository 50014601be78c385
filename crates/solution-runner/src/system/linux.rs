//! Linux. What running processes use is read from `/proc`; any of them may vanish meanwhile.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::process::Child;
use std::time::Duration;

use rustix::process::{self as unix, Pid, Resource, Rlimit};

use crate::run::Usage;

/// Bounds the work of one look.
const MOST_PROCESSES: usize = 1024;

/// Each new thread reserves a stack of this size, and Linux refuses one beyond its memory.
pub(super) fn largest_stack() -> u64 {
    let machine = rustix::system::sysinfo();
    (machine.totalram as u64).saturating_mul(machine.mem_unit.into()) / 2
}

pub(crate) fn input_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

pub(super) fn end_notice(child: &Child) -> Option<OwnedFd> {
    unix::pidfd_open(Pid::from_child(child), unix::PidfdFlags::empty()).ok()
}

/// Nobody will see what is left in a scratch folder: no core dumps, and no endless files.
pub(super) fn limit_files(child: &Child) {
    for (resource, most) in [(Resource::Core, 0), (Resource::Fsize, 64 << 20)] {
        let limit = Rlimit { current: Some(most), maximum: Some(most) };
        let _ = unix::prlimit(Some(Pid::from_child(child)), resource, limit);
    }
}

/// Linux starts a child's peak at its parent's, so a figure that may be ours counts as 0. The
/// margin is for the kernel's counters, which are approximate.
pub(super) fn own_peak(reported: u64) -> u64 {
    let ours = peak_memory("self");
    if reported > ours + ours / 8 + (1 << 20) { reported } else { 0 }
}

pub(super) fn usage(leader: u32) -> Option<Usage> {
    let (mut usage, mut ticks) = (Usage::default(), 0);
    let (mut family, mut next) = (vec![leader], 0);
    // Parents come first, so a child that is reaped during the look is not counted twice.
    while let Some(&id) = family.get(next).filter(|_| next < MOST_PROCESSES) {
        next += 1;
        let Some(stat) = Stat::read(&format!("/proc/{id}/stat")) else {
            if id == leader { return None } else { continue }
        };
        ticks += stat.ticks;
        usage.is_awake |= stat.is_awake;
        // Until it has loaded its program, the leader's memory is ours.
        if id != leader || stat.has_own_program {
            usage.largest_peak = usage.largest_peak.max(peak_memory(&id.to_string()));
        }
        for thread in if stat.threads == 1 { vec![id] } else { threads(id) } {
            let folder = format!("/proc/{id}/task/{thread}");
            if thread != id && !usage.is_awake {
                usage.is_awake = Stat::read(&format!("{folder}/stat")).is_some_and(|s| s.is_awake);
            }
            let children = read(&format!("{folder}/children")).unwrap_or_default();
            family.extend(children.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
        }
    }
    if next > 1 {
        // `Pss` divides each shared page among those who share it.
        let share = |id| bytes(&format!("/proc/{id}/smaps_rollup"), "Pss:");
        usage.held_together = family[..next].iter().map(share).sum();
    }
    usage.cpu_time = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(usage)
}

/// The most bytes resident since `process`, a number or `self`, loaded its program.
fn peak_memory(process: &str) -> u64 {
    bytes(&format!("/proc/{process}/status"), "VmHWM:")
}

struct Stat {
    is_awake: bool,
    has_own_program: bool,
    /// Its own CPU time, and that of the children that it has waited for.
    ticks: u64,
    threads: u64,
}

impl Stat {
    fn read(path: &str) -> Option<Self> {
        const FORKED_WITHOUT_EXEC: u64 = 0x40;
        let text = read(path)?;
        // Field 2 is the name, in brackets, and may hold anything. `proc_pid_stat(5)` has the rest.
        let fields: Vec<_> = text.rsplit_once(") ")?.1.split(' ').take(18).collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            is_awake: matches!(fields.first(), Some(&("R" | "D"))),
            has_own_program: field(9)? & FORKED_WITHOUT_EXEC == 0,
            ticks: (14..=17).map(field).sum::<Option<_>>()?,
            threads: field(20)?,
        })
    }
}

fn threads(id: u32) -> Vec<u32> {
    let entries = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

/// The value of a line such as `VmHWM:   1234 kB`, or 0.
fn bytes(path: &str, key: &str) -> u64 {
    let text = read(path).unwrap_or_default();
    let value = text.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
    value.and_then(|kibibytes| kibibytes.trim().parse::<u64>().ok()).unwrap_or(0) << 10
}

/// These files give no size, so `fs::read` would take them in many small reads.
fn read(path: &str) -> Option<String> {
    let mut bytes = [0; 8192];
    let len = File::open(path).ok()?.read(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes[..len]).into_owned())
}
