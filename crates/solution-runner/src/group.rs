//! A child and all that it starts. On Unix they share a process group, to be signalled together.

use std::io;
#[cfg(unix)]
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self as unix, Pid, Resource, Rlimit};
use wait4::{ResUse, Wait4};

use crate::running::{Order, running, signal};

/// Dropping it kills and reaps them.
pub(crate) struct Group {
    leader: Child,
    is_reaped: bool,
    #[cfg(unix)]
    end_notice: Option<OwnedFd>,
}

impl Group {
    pub(crate) fn spawn(mut command: Command, stack: u64) -> io::Result<Self> {
        // Held throughout, so that no pause misses this child and no other gets its stack.
        let mut running = running();
        running.start_watchdog();
        let leader = spawn_with_stack(&mut command, stack)?;
        running.add(leader.id());
        Ok(Self {
            #[cfg(target_os = "linux")]
            end_notice: unix::pidfd_open(Pid::from_child(&leader), unix::PidfdFlags::empty()).ok(),
            #[cfg(all(unix, not(target_os = "linux")))]
            end_notice: None,
            leader,
            is_reaped: false,
        })
    }

    pub(crate) fn id(&self) -> u32 {
        self.leader.id()
    }

    /// Nobody will see what is left in a scratch folder: no core dumps, and no endless files.
    pub(crate) fn spare_the_disk(&self) {
        #[cfg(target_os = "linux")]
        for (resource, most) in [(Resource::Core, 0), (Resource::Fsize, 64 << 20)] {
            let limit = Rlimit { current: Some(most), maximum: Some(most) };
            let _ = unix::prlimit(Some(Pid::from_child(&self.leader)), resource, limit);
        }
    }

    /// Becomes readable when the leader ends.
    #[cfg(unix)]
    pub(crate) fn end_notice(&self) -> Option<BorrowedFd<'_>> {
        self.end_notice.as_ref().map(AsFd::as_fd)
    }

    /// Leaves the leader unreaped, so that the group's number cannot pass to a stranger.
    #[cfg(unix)]
    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        use unix::{WaitId, WaitIdOptions as Options};
        let leader = WaitId::Pid(Pid::from_child(&self.leader));
        Ok(unix::waitid(leader, Options::EXITED | Options::NOHANG | Options::NOWAIT)?.is_some())
    }

    #[cfg(not(unix))]
    pub(crate) fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    /// Kills whatever is left, and gives the leader's status and what it used.
    pub(crate) fn end(&mut self) -> io::Result<ResUse> {
        signal(self.id(), Order::Kill);
        let _ = self.leader.kill();
        running().remove(self.id());
        self.is_reaped = true;
        let ended = loop {
            match self.leader.wait4() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                ended => break ended,
            }
        };
        // Orphans come to this process only if it has made itself their reaper.
        #[cfg(unix)]
        while let Ok(_) | Err(rustix::io::Errno::INTR) =
            unix::waitpgid(Pid::from_child(&self.leader), unix::WaitOptions::empty())
        {}
        ended
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.is_reaped {
            let _ = self.end();
        }
    }
}

/// A program's memory is laid out as it starts, by the stack limit that it inherits. So our own
/// limit is changed for that moment, which does nothing to the threads that we have.
#[cfg(unix)]
fn spawn_with_stack(command: &mut Command, stack: u64) -> io::Result<Child> {
    // Each new thread reserves a stack of this size, and Linux refuses one beyond its memory.
    #[cfg(target_os = "linux")]
    let stack = {
        let machine = rustix::system::sysinfo();
        stack.min((machine.totalram as u64).saturating_mul(machine.mem_unit.into()) / 2)
    };
    let ours = unix::getrlimit(Resource::Stack);
    let current = Some(stack.min(ours.maximum.unwrap_or(u64::MAX)));
    let _ = unix::setrlimit(Resource::Stack, Rlimit { current, ..ours });
    let child = std::os::unix::process::CommandExt::process_group(command, 0).spawn();
    let _ = unix::setrlimit(Resource::Stack, ours);
    child
}

#[cfg(not(unix))]
fn spawn_with_stack(command: &mut Command, _: u64) -> io::Result<Child> {
    command.spawn()
}
