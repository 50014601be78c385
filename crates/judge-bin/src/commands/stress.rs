use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use stress_kit::{Failure, Outcome, Program, Progress, Stress};

use crate::arguments::{Problem, from_one};
use crate::diagnostic::is_unsafe;
use crate::fault::{Fault, Status};
use crate::output::{Target, print};
use crate::progress::Meter;
use crate::signals::{self, Held};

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
    let target = |path| Target::new(path, files_named(&arguments.command));
    let target = arguments.save.as_deref().map(target).transpose()?;
    // The solution has its own process group, so the terminal's signals do not reach it.
    let held = signals::hold()?;
    // Makes the solution's orphans this process's to reap. Without it, init reaps them.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));

    let outcome = stress(arguments, &held)?;
    held.release();
    let failure = match outcome {
        Outcome::Passed { inputs, .. } => {
            print(|out| {
                writeln!(out, "passed {inputs} input{}", if inputs == 1 { "" } else { "s" })
            })?;
            return Ok(Status::Success);
        }
        Outcome::Failed(failure) => failure,
    };
    let saved = target.map_or(Ok(()), |target| target.save(failure.input().as_bytes()));
    match print(|out| {
        writeln!(out, "{failure}\nTo repeat this:\n{}", repeat_command(arguments, &failure))
    }) {
        Ok(()) | Err(Fault::ClosedPipe) => saved.map(|()| Status::NegativeVerdict),
        Err(fault) => Err(fault),
    }
}

fn stress(arguments: &Arguments, held: &Held) -> Result<Outcome, stress_kit::Error> {
    let meter = Meter::new();
    let watch = |progress: Progress| {
        let doing = if progress.is_shrinking() { "; shrinking the next, which fails" } else { "" };
        meter.say(|| format!("passed {} inputs{doing}", progress.passed()));
        if held.is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let stress = Stress::new(arguments.problem.into()).seed(arguments.seed).on_progress(&watch);
    let stress = stress.timeout(arguments.timeout.unwrap_or(Stress::DEFAULT_TIMEOUT));
    let stress = arguments.cases.map_or(stress, |cases| stress.inputs(cases.get()));
    stress.run(&Program::new(&arguments.command[0]).args(&arguments.command[1..]))
}

/// Every file that `command` may run or read: each word, also of a script for `sh -c`, as a path
/// and as a program on `PATH`.
fn files_named(command: &[OsString]) -> Vec<PathBuf> {
    let inner = command.iter().filter_map(|word| shlex::split(word.to_str()?)).flatten();
    let words = command.iter().map(PathBuf::from).chain(inner.map(PathBuf::from));
    let path = std::env::var_os("PATH").unwrap_or_default();
    let folders: Vec<_> = std::env::split_paths(&path).chain([PathBuf::new()]).collect();
    words.flat_map(|word| folders.iter().map(move |folder| folder.join(&word))).collect()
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
