use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use signal_hook::consts::TERM_SIGNALS;
use stress_kit::{Failure, Outcome, Program, Progress, Stress};

use crate::arguments::{Problem, from_one};
use crate::diagnostic::is_unsafe;
use crate::fault::{Fault, Status};
use crate::files::{check_target, print, save};
use crate::progress::Meter;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  judge stress maze -- ./a.out
  judge stress gems --timeout 2 --save broken.in -- python3 gems.py

Exit codes: 0 passed, 1 failed, 2 could not be run.")]
pub(crate) struct Arguments {
    /// The problem
    problem: Problem,
    /// Fixes the inputs and their order
    #[arg(long, value_name = "N", default_value_t = Stress::DEFAULT_SEED)]
    seed: u64,
    /// Run exactly this many inputs [default: one full round, then more for up to 20 s in all]
    #[arg(long, value_name = "N", value_parser = from_one)]
    cases: Option<NonZeroUsize>,
    /// The wall-clock time for one input [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The solution and its arguments; no shell reads them
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a positive number of seconds")
}

pub(crate) fn run(arguments: &Arguments) -> Result<Status, Fault> {
    check_target(arguments.save.as_deref(), &arguments.command)?;
    let signal = watch_signals()
        .map_err(|error| Fault::Message(format!("could not watch for Ctrl-C: {error}")))?;
    // Makes the solution's orphans this process's to reap. Without it, init reaps them.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

    let outcome = stress(arguments, &signal);
    if let (Err(_), caught @ 1..) = (&outcome, signal.load(Relaxed)) {
        // The solution is dead, so now end as the signal asked.
        let _ = signal_hook::low_level::emulate_default_handler(caught as i32);
    }
    let failure = match outcome? {
        Outcome::Passed { inputs, .. } => {
            print(|out| {
                writeln!(out, "passed {inputs} input{}", if inputs == 1 { "" } else { "s" })
            })?;
            return Ok(Status::Success);
        }
        Outcome::Failed(failure) => failure,
    };
    let saved =
        arguments.save.as_ref().map_or(Ok(()), |path| save(path, failure.input().as_bytes()));
    match print(|out| {
        writeln!(out, "{failure}\nTo repeat this:\n{}", repeat_command(arguments, &failure))
    }) {
        Ok(()) | Err(Fault::ClosedPipe) => saved.map(|()| Status::NegativeVerdict),
        Err(fault) => Err(fault),
    }
}

fn stress(arguments: &Arguments, signal: &AtomicUsize) -> Result<Outcome, stress_kit::Error> {
    let meter = Meter::new();
    let watch = |progress: Progress| {
        let doing = if progress.is_shrinking() { "; shrinking the next, which fails" } else { "" };
        meter.say(|| format!("passed {} inputs{doing}", progress.passed()));
        if signal.load(Relaxed) == 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let stress = Stress::new(arguments.problem.into()).seed(arguments.seed).on_progress(&watch);
    let stress = stress.timeout(arguments.timeout.unwrap_or(Stress::DEFAULT_TIMEOUT));
    let stress = arguments.cases.map_or(stress, |cases| stress.inputs(cases.get()));
    stress.run(&Program::new(&arguments.command[0]).args(&arguments.command[1..]))
}

/// The solution has its own process group, so the terminal's signals do not reach it.
fn watch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::default();
    #[cfg(unix)]
    let hang_up = [signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let hang_up = [];
    for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    Ok(caught)
}

fn repeat_command(arguments: &Arguments, failure: &Failure) -> String {
    let timeout = arguments
        .timeout
        .map(|timeout| format!(" --timeout {}", timeout.as_secs_f64()))
        .unwrap_or_default();
    let command: Vec<_> = arguments.command.iter().map(|word| shell_word(word)).collect();
    let problem = stress_kit::Problem::from(arguments.problem);
    format!(
        "judge stress {problem} --seed {} --cases {}{timeout} -- {}",
        arguments.seed,
        failure.inputs_run(),
        command.join(" ")
    )
}

/// Quotes cannot hide a control character from the terminal, so those are spelt out in `$'…'`.
fn shell_word(word: &OsStr) -> String {
    let quoted = word
        .to_str()
        .filter(|word| !word.contains(is_unsafe))
        .and_then(|word| shlex::try_quote(word).ok());
    quoted.map_or_else(|| format!("$'{}'", word.as_encoded_bytes().escape_ascii()), String::from)
}
