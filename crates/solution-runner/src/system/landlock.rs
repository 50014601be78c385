//! Confinement on Linux. Landlock binds the thread that asks for it and all that the thread starts,
//! for good. So each confined program is started by a thread of its own.

use std::sync::LazyLock;
use std::{io, panic, thread};

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::Access;
use crate::run::Shortfall;

/// An older kernel forbids as much of this as it knows.
const NEWEST: ABI = ABI::V10;

/// Calls `start` on a thread that may use only `access`.
pub(super) fn confined<T: Send>(
    access: &Access,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, || {
            if confinement_shortfall() != Some(Shortfall::Unconfined) {
                restrict_this_thread(access).map_err(io::Error::other)?;
            }
            start()
        })?;
        thread.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}

fn restrict_this_thread(access: &Access) -> Result<(), RulesetError> {
    let everything = AccessFs::from_all(NEWEST);
    // Root could make a device file for the disk, and read anything through it.
    let all_but_devices = everything & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ruleset::default()
        .handle_access(everything)?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(&access.readable, AccessFs::from_read(ABI::V1)))?
        .add_rules(path_beneath_rules([&*access.scratch, "/dev/null".as_ref()], all_but_devices))?
        .restrict_self()
        .map(drop)
}

pub(crate) fn confinement_shortfall() -> Option<Shortfall> {
    static SHORTFALL: LazyLock<Option<Shortfall>> = LazyLock::new(|| {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        if strict().handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_err() {
            Some(Shortfall::Unconfined)
        } else if strict().handle_access(AccessFs::Truncate).is_err() {
            Some(Shortfall::MayEmptyFiles)
        } else {
            strict().handle_access(AccessNet::ConnectTcp).err().map(|_| Shortfall::MayUseTcp)
        }
    });
    *SHORTFALL
}
