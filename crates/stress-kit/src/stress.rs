use std::fmt;
use std::mem::discriminant;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use maze_solver::Maze;

use crate::gems::Games;
use crate::plan::{Planned, first_round, later_rounds};
use crate::program::Run;
use crate::shrink::shrink;
use crate::subject::Subject;
use crate::{Error, Failure, Problem, Program, Verdict};

/// With no number of inputs given, no new one is started after the first round and this long.
const TOTAL_TIME: Duration = Duration::from_secs(20);
/// No new attempt at shrinking is started after this long.
const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// Runs a program on many inputs, and shrinks the first that it fails.
#[derive(Clone, Copy)]
pub struct Stress<'a> {
    problem: Problem,
    seed: u64,
    inputs: Option<usize>,
    timeout: Duration,
    callback: Option<&'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)>,
}

/// How far a run has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Progress {
    passed: usize,
    shrinking: bool,
}

impl Progress {
    /// The inputs passed so far.
    pub fn passed(self) -> usize {
        self.passed
    }

    /// Whether a failure has been found, and is being made smaller.
    pub fn is_shrinking(self) -> bool {
        self.shrinking
    }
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
    /// The time for one input unless one is set.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// A run of one round, from the samples to the largest inputs, and then more for up to 20 seconds in all.
    pub fn new(problem: Problem) -> Self {
        Self {
            problem,
            seed: Self::DEFAULT_SEED,
            inputs: None,
            timeout: Self::DEFAULT_TIMEOUT,
            callback: None,
        }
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
        Self { timeout, ..self }
    }

    /// Sets a callback, called every few milliseconds. `Break` kills the program and cancels the
    /// run; during shrinking, it gives the failure as it stands.
    #[must_use]
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { callback: Some(callback), ..self }
    }

    /// Judges `program`, which must read an input on standard input and print the answer.
    ///
    /// # Errors
    /// If it cannot be started, or the callback cancels.
    pub fn run(&self, program: &Program) -> Result<Outcome, Error> {
        match self.problem {
            Problem::Gems => self.run_on::<Games>(program),
            Problem::Maze => self.run_on::<Maze>(program),
        }
    }

    fn run_on<S: Subject>(&self, program: &Program) -> Result<Outcome, Error> {
        let started = Instant::now();
        let more = later_rounds(self.seed)
            .take_while(|_| self.inputs.is_some() || started.elapsed() < TOTAL_TIME);
        let mut passed = 0;
        for planned in
            first_round::<S>(self.seed).chain(more).take(self.inputs.unwrap_or(usize::MAX))
        {
            if let Some(failed) =
                self.judge(program, &planned.1, Progress { passed, shrinking: false })?
            {
                return Ok(Outcome::Failed(Box::new(
                    self.minimise(program, planned, failed, passed)?,
                )));
            }
            passed += 1;
        }
        Ok(Outcome::Passed { inputs: passed })
    }

    fn judge<S: Subject>(
        &self,
        program: &Program,
        input: &S,
        progress: Progress,
    ) -> Result<Option<(Verdict, Run)>, Error> {
        let go_on = || {
            if self.callback.is_some_and(|callback| callback(progress).is_break()) {
                Err(Error::Cancelled)
            } else {
                Ok(())
            }
        };
        let mut run = program.run(input.text(), self.timeout, go_on)?;
        let verdict = match run.fault.take() {
            None => input.expected()?.compare(&run.output).err().map(Verdict::WrongAnswer),
            fault => fault,
        };
        Ok(verdict.map(|verdict| (verdict, run)))
    }

    fn minimise<S: Subject>(
        &self,
        program: &Program,
        (shape, original): Planned<S>,
        mut failed: (Verdict, Run),
        passed: usize,
    ) -> Result<Failure, Error> {
        let (started, original_size) = (Instant::now(), original.describe());
        let input = shrink(original, |simpler| {
            if started.elapsed() >= SHRINKING_TIME {
                return ControlFlow::Break(());
            }
            match self.judge(program, simpler, Progress { passed, shrinking: true }) {
                Ok(Some(again)) if discriminant(&again.0) == discriminant(&failed.0) => {
                    failed = again;
                    ControlFlow::Continue(true)
                }
                Ok(_) => ControlFlow::Continue(false),
                // The failure in hand is worth more than the reason that shrinking had to stop.
                Err(_) => ControlFlow::Break(()),
            }
        });
        let (verdict, Run { output, errors, .. }) = failed;
        Ok(Failure {
            verdict,
            number: passed + 1,
            shape,
            original_size,
            size: input.describe(),
            input: input.text(),
            expected: input.expected()?.to_string(),
            explanation: input.explain(&output)?,
            output,
            errors,
        })
    }
}

impl fmt::Debug for Stress<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, seed, inputs, timeout, .. } = self;
        formatter
            .debug_struct("Stress")
            .field("problem", problem)
            .field("seed", seed)
            .field("inputs", inputs)
            .field("timeout", timeout)
            .finish_non_exhaustive()
    }
}
