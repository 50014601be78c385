use std::cell::Cell;
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use solution_runner::{Ending, Error, Limits, Program, pause};

use crate::{go_on, run, shell};

/// Ignores polite signals, and notes its own process and its child's in `file`.
fn hangs(file: &Path) -> Program {
    shell("trap '' INT TERM; sleep 600 & echo $$ $! > \"$0\"; wait").args([file])
}

/// The state of each process noted in `file`, with `Z` for one that has ended.
fn states(file: &Path) -> String {
    let noted = fs::read_to_string(file).unwrap_or_default();
    let state = |id| {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        stat.rsplit_once(") ")?.1.chars().next()
    };
    noted.split_whitespace().map(|id| state(id).unwrap_or('Z')).collect()
}

fn await_states(file: &Path, wanted: &str) {
    let came = (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(2));
        states(file) == wanted
    });
    assert!(came, "{} is not {wanted}", states(file));
}

#[test]
fn no_use_of_the_streams_blocks_a_run() {
    let input = vec![b'7'; 500_000];
    let scripts = [
        "head -c 3000000 /dev/zero >&2; cat",
        "sleep 600 & cat",
        "cat; exec <&- >&- 2>&-; sleep 0.01",
        "yes >&2 & cat",
    ];
    thread::scope(|scope| {
        for script in scripts {
            let input = &input;
            scope.spawn(move || {
                let run = shell(script).run(input, &Limits::new(), &go_on).unwrap();
                assert!(run.ending() == Ending::Finished && run.output() == input, "{script}");
            });
        }
    });
}

#[test]
fn a_crash_keeps_its_status_and_its_words() {
    let script = "seq 50000; echo 'a.c:1:2: runtime error: x'; seq 50000; exit 3";
    let run = run(&shell(&format!("exec >&2; {script}")), &Limits::new());
    assert!(matches!(run.ending(), Ending::Crash(status) if status.code() == Some(3)));
    assert!(run.errors().starts_with(b"1\n2\n") && run.errors().ends_with(b"49999\n50000\n"));
    assert_eq!(run.sanitizer_report(), Some("a.c:1:2: runtime error: x\n"));
}

#[test]
fn cancelling_kills_the_whole_group() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let until_started = || match states(file.path()).len() {
        2 => ControlFlow::Break(()),
        _ => ControlFlow::Continue(()),
    };
    let result = hangs(file.path()).run(b"", &Limits::new(), &until_started);
    assert!(matches!(result, Err(Error::Cancelled)));
    await_states(file.path(), "ZZ");
}

#[test]
fn a_pause_stops_the_solution_and_its_clock() {
    let (file, paused) = (tempfile::NamedTempFile::new().unwrap(), Cell::new(None));
    let pause_once = || {
        if paused.get().is_none() {
            await_states(file.path(), "SS");
            let (outer, started) = (pause(), Instant::now());
            drop(pause());
            await_states(file.path(), "TT");
            thread::sleep(Duration::from_millis(200));
            paused.set(Some(started.elapsed()));
            drop(outer);
            await_states(file.path(), "SS");
        }
        ControlFlow::Continue(())
    };
    let (most, started) = (Duration::from_millis(100), Instant::now());
    let run = hangs(file.path()).run(b"", &Limits::new().wall_clock(most), &pause_once).unwrap();
    assert_eq!(run.ending(), Ending::WallClockLimit(most));
    assert!(run.wall_clock() + paused.get().unwrap() <= started.elapsed());
    await_states(file.path(), "ZZ");
}

/// Starts this very test in another process, to be the one that is killed.
#[test]
fn a_solution_does_not_outlive_us() {
    if let Some(file) = env::var_os("NOTE_PROCESSES_IN") {
        // Says that the run is under way, and so guarded.
        let announce = || {
            println!("running");
            go_on()
        };
        hangs(file.as_ref()).run(b"", &Limits::new(), &announce).unwrap();
        return;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut victim = Command::new(env::current_exe().unwrap());
    victim
        .args(["a_solution_does_not_outlive_us", "--nocapture"])
        .env("NOTE_PROCESSES_IN", file.path());
    let mut victim = victim.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "running"));
    await_states(file.path(), "SS");
    victim.kill().unwrap();
    victim.wait().unwrap();
    await_states(file.path(), "ZZ");
}
