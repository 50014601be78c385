//! All that differs between operating systems. Each gives the same `Group` and functions.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "macos.rs")]
#[cfg(unix)]
mod kernel;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;
mod stack_flags;

pub(crate) use native::{Group, input_file, link, set_paused, wrote_too_large_a_file};
pub(crate) use stack_flags::{Linker, STACK_IS_SET_AT_LINK};
