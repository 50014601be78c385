//! The whole pipeline, through the real binary. `docs/testing.md` says how to add a case.

mod budget;
mod commands;
mod desk;
mod explaining;
#[cfg(target_os = "linux")]
mod files;
mod inputs;
mod judging;
mod limits;
mod manual;
mod planted;
mod script;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod unruly;

use libtest_mimic::Arguments;

use desk::trial;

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
        #[cfg(target_os = "linux")]
        files::trials(),
        #[cfg(target_os = "linux")]
        signals::trials(),
        inputs::trials(),
        script::trials([commands::SCRIPTS, explaining::SCRIPTS, budget::SCRIPTS].concat()),
        commands::trials(),
        explaining::trials(),
        budget::trials(),
        limits::trials(),
        manual::trials(),
    ];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit();
}
