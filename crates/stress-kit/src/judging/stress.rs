//! The settings of a stress run.

use std::ops::ControlFlow;
use std::time::Duration;

use solution_runner::Files;

use crate::error::Error;
use crate::judging::stress_run::StressRun;
use crate::making::plan::Plan;
use crate::problems::version::Version;
use crate::problems::{Problem, with_input_type};
use crate::progress::{Progress, Stage, Watch};
use crate::reports::failure::Failure;
use crate::reports::score::Score;
use crate::reports::stress_report::Report;
use crate::running::rules::Rules;
use crate::running::solution::{Program, Solution};

/// Runs a solution on many inputs, shrinks the first that it fails, and names the mistake.
#[derive(Debug, Clone, Copy)]
pub struct Stress<'a> {
    version: Version,
    seed: u64,
    inputs: Option<usize>,
    rules: Rules<'a>,
    keeps_going: bool,
    watch: Watch<'a>,
}

/// How a run ended.
#[derive(Debug, Clone)]
pub enum Outcome {
    /// The program was right on every input.
    #[non_exhaustive]
    Passed {
        /// How many there were.
        inputs: usize,
    },
    /// It failed on one.
    Failed(Box<Failure>),
}

impl<'a> Stress<'a> {
    /// The seed unless one is set.
    pub const DEFAULT_SEED: u64 = 1;
    /// The CPU time for one input, unless a [time limit](Self::time_limit) or a
    /// [timeout](Self::timeout) is set.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// A run of one round, from the samples to the largest inputs, and then more for up to 20 seconds in all.
    pub fn new(problem: Problem) -> Self {
        Self::of_version(problem.into())
    }

    /// Like [`new`](Self::new), with inputs up to a version's limits.
    pub fn of_version(version: Version) -> Self {
        let (seed, rules) = (Self::DEFAULT_SEED, Rules::default());
        Self { version, seed, inputs: None, rules, keeps_going: false, watch: Watch::NOBODY }
    }

    /// Sets the seed, which fixes every input and their order.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Runs exactly the first `count` inputs, however long they take.
    #[must_use]
    pub fn inputs(self, count: usize) -> Self {
        Self { inputs: Some(count), ..self }
    }

    /// Sets the wall-clock time that the program has for one input.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        self.rules(self.rules.timeout(timeout))
    }

    /// Sets the CPU time that the program has for one input.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Self {
        self.rules(self.rules.time_limit(limit))
    }

    /// Limits the program's resident memory. Otherwise it is stopped at 2 GiB, or at more in a
    /// version that needs it.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        self.rules(self.rules.memory_limit(bytes))
    }

    /// Gives the input and takes the output in named files.
    #[must_use]
    pub fn files(self, files: &'a Files) -> Self {
        self.rules(self.rules.files(files))
    }

    /// Whether to go on past a failure, to find each different one. Three time-outs end it even so.
    #[must_use]
    pub fn keep_going(self, keeps_going: bool) -> Self {
        Self { keeps_going, ..self }
    }

    /// Sets all the limits and the files at once, in place of any that were set.
    #[must_use]
    pub fn rules(self, rules: Rules<'a>) -> Self {
        Self { rules, ..self }
    }

    /// Sets a callback, called every few milliseconds. `Break` kills the program and cancels the
    /// run; once a failure is in hand, it gives that as it stands.
    #[must_use]
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { watch: Watch::new(callback), ..self }
    }

    /// Judges `program`, which must read an input on standard input and print the answer.
    /// [`judge`](Self::judge) tells more.
    ///
    /// # Errors
    /// If it cannot be started, or the callback cancels.
    pub fn run(&self, program: &Program) -> Result<Outcome, Error> {
        let Report { score, failures } = self.judge(&Solution::command("", program.clone()))?;
        let first = failures.into_iter().next().map(Box::new);
        Ok(first.map_or(Outcome::Passed { inputs: score.passed }, Outcome::Failed))
    }

    /// Builds `solution` if it is a source, and judges it.
    ///
    /// # Errors
    /// If the limits are out of reach, it cannot be started or its compiler is missing, or the
    /// callback cancels.
    pub fn judge(&self, solution: &Solution) -> Result<Report, Error> {
        self.version.check_reach()?;
        let (watch, mut score) = (self.watch, Score::new(solution.name()));
        let rules = self.rules_in_force();
        let program = match solution.build(rules, watch.at(Stage::Building, 0, None))? {
            Ok(program) => program,
            Err(refused) => {
                score.verdict = Some(refused);
                return Ok(Report { score, failures: Vec::new() });
            }
        };
        let run = StressRun {
            solution,
            program: &program,
            rules,
            judges_memory: (self.rules.memory)
                .or(self.version.is_contest().then(|| self.version.contest_memory())),
            plan: Plan { limits: *self.version.limits(), seed: self.seed },
            inputs: self.inputs,
            keeps_going: self.keeps_going,
            watch,
        };
        with_input_type!(self.version.problem(), I => run.report::<I>())
    }

    fn rules_in_force(&self) -> Rules<'a> {
        let default = self.rules.wall_clock.is_none().then_some(Self::DEFAULT_TIMEOUT);
        let rules = Rules { cpu_time: self.rules.cpu_time.or(default), ..self.rules };
        match rules.memory {
            Some(_) => rules,
            // The guard is against leaks. Endless recursion should still crash, and soon.
            None => {
                Rules { memory: Some(self.version.ample_memory()), stack: Some(512 << 20), ..rules }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::making::size::Size;

    #[test]
    fn ten_seconds_of_cpu_hold_until_another_limit_is_set() {
        let (stress, minute) = (Stress::new(Problem::Maze), Duration::from_secs(60));
        let limits = |stress: Stress<'_>| {
            let Rules { cpu_time, wall_clock, .. } = stress.rules_in_force();
            (cpu_time, wall_clock)
        };
        assert_eq!(limits(stress), (Some(Duration::from_secs(10)), None));
        assert_eq!(limits(stress.timeout(minute)), (None, Some(minute)));
        assert_eq!(limits(stress.time_limit(minute)), (Some(minute), None));
    }

    #[test]
    fn memory_is_guarded_at_2_gib_or_what_the_version_needs() {
        let gibibytes = |problem, limits| {
            let stress = Stress::of_version(Version::new(problem, &limits).unwrap());
            stress.rules_in_force().memory.unwrap() >> 30
        };
        let gems = |bags| gibibytes(Problem::Gems, Size { bags, ..Size::default() });
        assert_eq!([None, Some(27), Some(28), Some(32)].map(gems), [2, 2, 4, 16]);
        let maze = |kinds| gibibytes(Problem::Maze, Size { kinds, ..Size::default() });
        assert_eq!([None, Some(10), Some(16)].map(maze), [2, 4, 16]);
    }
}
