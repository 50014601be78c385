#![doc = include_str!("../README.md")]

mod build;
mod capture;
mod error;
mod folder;
mod group;
mod language;
mod limits;
mod meter;
#[cfg(target_os = "linux")]
mod proc;
mod program;
mod run;
mod running;
mod standard_error;
mod supervise;
mod usage;

pub use build::{Build, CompileError, build};
pub use error::Error;
pub use language::{Language, find_entries, find_files, find_sources};
pub use limits::{Files, Limits};
pub use program::Program;
pub use run::{Ending, Run};
pub use running::{Pause, pause};
