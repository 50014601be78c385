//! Real processes. What is only measured on Linux is most of it, so these run only there.
#![cfg(target_os = "linux")]

mod building;
mod files;
mod limits;
mod unruly;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex, Weak};

use solution_runner::{Build, Limits, Program, Run, build};

fn go_on() -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn shell(script: &str) -> Program {
    Program::new("sh").args(["-c", script])
}

fn run(program: &Program, limits: &Limits) -> Run {
    program.run(b"input", limits, &go_on).unwrap()
}

fn built(source: &Path) -> Program {
    match build(source, &go_on).unwrap() {
        Build::Ready(program) => program,
        Build::Failed(error) => panic!("{error}"),
    }
}

/// `habits.rs`, shared by the tests that run at one time. A static would never clear it away.
struct Habits(Program);

impl Habits {
    fn get() -> Arc<Self> {
        static SHARED: Mutex<Weak<Habits>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap();
        let habits = shared.upgrade();
        let habits = habits.unwrap_or_else(|| Self(built("tests/runs/habits.rs".as_ref())).into());
        *shared = Arc::downgrade(&habits);
        habits
    }

    fn run(&self, habit: &str, limits: &Limits) -> Run {
        run(&self.0.clone().args(habit.split(' ')), limits)
    }
}
