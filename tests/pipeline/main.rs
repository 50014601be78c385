//! The whole pipeline, through the real binary. `docs/testing.md` says how to add a case.

mod commands;
mod desk;
mod inputs;
mod judging;
mod limits;
mod manual;
mod planted;
#[cfg(unix)]
mod unruly;

use libtest_mimic::{Arguments, Trial};

fn main() {
    // This program is also the solution that the stress tests judge.
    if let [flag, name] = &std::env::args().skip(1).collect::<Vec<_>>()[..]
        && flag == planted::FLAG
    {
        return planted::run(name);
    }
    let trials = [
        judging::trials(),
        #[cfg(unix)]
        unruly::trials(),
        inputs::trials(),
        commands::trials(),
        limits::trials(),
        manual::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit();
}

/// A test that fails by panicking.
fn trial(name: impl Into<String>, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}
