use std::hint::black_box;
use std::time::Duration;

use solution_runner::{Ending, Limits};

use crate::{Habits, run, shell};

const MIB: u64 = 1 << 20;
const BRIEF: Duration = Duration::from_millis(50);

#[test]
fn input_is_a_regular_file() {
    assert_eq!(Habits::get().run("seeks", &Limits::new()).output(), b"put");
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let hard = run(&shell("ulimit -Hs"), &Limits::new());
    let hard = str::from_utf8(hard.output()).unwrap().trim().parse().unwrap_or(u64::MAX);
    for (memory, kibibytes) in
        [(None, 512 << 10), (Some(100 * MIB), 100 << 10), (Some(MIB * 7), 8192)]
    {
        let stack = run(&shell("ulimit -s"), &Limits::new().memory(memory));
        assert_eq!(stack.output(), format!("{}\n", hard.min(kibibytes)).as_bytes());
    }
    if hard >= 100 << 10 {
        let (habits, limits) = (Habits::get(), Limits::new().memory(100 * MIB));
        assert_eq!(habits.run("recurses 20000", &limits).ending(), Ending::Finished);
        assert_ne!(habits.run("recurses 110000", &limits).ending(), Ending::Finished);
    }
}

#[test]
fn cpu_time_counts_threads_and_children() {
    let habits = Habits::get();
    for habit in ["spins", "spins-in-a-thread", "waits-for waits-for spins"] {
        let run = habits.run(habit, &Limits::new().cpu_time(BRIEF));
        assert_eq!(run.ending(), Ending::CpuLimit(BRIEF), "{habit}");
        assert!(run.cpu_time() > BRIEF);
    }
    // Too short to be seen running, but not to be counted.
    let instant = Duration::from_nanos(1);
    assert_eq!(
        run(&shell(""), &Limits::new().cpu_time(instant)).ending(),
        Ending::CpuLimit(instant)
    );
}

#[test]
fn sleep_is_not_cpu_time_but_it_ends() {
    let most = Duration::from_millis(200);
    for script in ["sleep 600", "while :; do kill -STOP $$; done"] {
        let run = run(&shell(script), &Limits::new().cpu_time(most));
        assert_eq!(run.ending(), Ending::WallClockLimit(most + Duration::from_secs(1)));
        assert!(run.cpu_time() < run.wall_clock());
    }
    let run = run(&shell("sleep 600"), &Limits::new().wall_clock(BRIEF));
    assert!(run.ending() == Ending::WallClockLimit(BRIEF) && run.wall_clock() >= BRIEF);
}

/// One test, since its first half needs this process to be small and its second makes it large.
#[test]
fn memory_is_what_the_solution_holds_resident() {
    let (habits, limits) = (Habits::get(), Limits::new().memory(64 * MIB));
    let too_much = Ending::MemoryLimit(64 * MIB);
    let within = habits.run("holds 56", &limits);
    assert_eq!((within.ending(), within.peak_memory() / (8 * MIB)), (Ending::Finished, 7));
    assert_eq!(habits.run("reserves 500", &limits).ending(), Ending::Finished);
    for habit in ["holds 64", "keeps 64", "waits-for holds 64", "waits-for-two keeps 40"] {
        assert_eq!(habits.run(habit, &limits).ending(), too_much, "{habit}");
    }

    let _ours = black_box(vec![1u8; 128 << 20]);
    for _ in 0..50 {
        let small = habits.run("holds 1", &limits);
        assert!(small.ending() == Ending::Finished && small.peak_memory() < 16 * MIB);
    }
    assert_eq!(habits.run("keeps 64", &limits).ending(), too_much);
}

#[test]
fn output_may_reach_its_limit_but_not_pass_it() {
    let files = Limits::new().files("in,out".parse().ok());
    for (limits, target) in [(Limits::new(), ""), (files, "> out")] {
        let print = |bytes| run(&shell(&format!("head -c {bytes} /dev/zero {target}")), &limits);
        let full = print(MIB);
        assert_eq!((full.ending(), full.output().len()), (Ending::Finished, Limits::MOST_OUTPUT));
        assert_eq!(print(MIB + 1).ending(), Ending::OutputLimit);
        let endless = run(&shell(&format!("yes {target}; sleep 600")), &limits);
        assert_eq!(endless.ending(), Ending::OutputLimit);
    }
}
