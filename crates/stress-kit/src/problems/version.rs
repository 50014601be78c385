use std::ops::ControlFlow;
use std::path::Path;
use std::time::Duration;

use input_parser::{ParseError, Source, Warning};

use crate::error::Error;
use crate::making::input::Input;
use crate::making::size::{Size, SizeBounds};
use crate::making::suite::suite;
use crate::making::test_case::TestCase;
use crate::problems::{Problem, with_input_type};
use crate::progress::{Progress, Watch};
use crate::running::rules::Rules;

/// A problem with the upper limits of its inputs: the contest's, or those of a harder version.
///
/// ```
/// use stress_kit::{Problem, Size, Version};
///
/// let mut limits = Size::default();
/// limits.bags = Some(26);
/// assert!(!Version::new(Problem::Gems, &limits)?.is_contest());
/// assert!(Version::from(Problem::Gems).is_contest());
/// # Ok::<(), stress_kit::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Version {
    problem: Problem,
    limits: Size,
}

impl From<Problem> for Version {
    fn from(problem: Problem) -> Self {
        Self { problem, limits: Size::default() }
    }
}

impl Version {
    /// The limits that are left out stay the contest's.
    ///
    /// # Errors
    /// If a limit is the other problem's, or is past the supported ones.
    pub fn new(problem: Problem, limits: &Size) -> Result<Self, Error> {
        with_input_type!(problem, I => <I as Input>::Bounds::check(limits))?;
        Ok(Self { problem, limits: *limits })
    }

    /// The problem.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The limits that were given.
    pub fn limits(&self) -> &Size {
        &self.limits
    }

    /// Whether no limit was given.
    pub fn is_contest(&self) -> bool {
        self.limits == Size::default()
    }

    /// The CPU time that the contest allows for one input.
    pub fn contest_time(&self) -> Duration {
        with_input_type!(self.problem, I => I::TIME_LIMIT)
    }

    /// The bytes of memory that the contest allows.
    pub fn contest_memory(&self) -> u64 {
        with_input_type!(self.problem, I => I::MEMORY_LIMIT)
    }

    /// More memory than any sound solution needs: a table of eight bytes a state, and room to spare.
    pub(crate) fn ample_memory(&self) -> u64 {
        const GIB: u64 = 1 << 30;
        let Self { problem, limits } = self;
        let states =
            with_input_type!(problem, I => <I as Input>::Bounds::new(limits, limits).most_states());
        (8 * states + self.contest_memory()).clamp(2 * GIB, 16 * GIB).next_power_of_two()
    }

    /// The `rules`, with the contest's time and memory where they set none.
    pub(crate) fn or_contest<'a>(&self, rules: Rules<'a>) -> Rules<'a> {
        let time = rules.cpu_time.unwrap_or(self.contest_time());
        rules.time_limit(time).memory_limit(rules.memory.unwrap_or(self.contest_memory()))
    }

    /// Checks an input against the limits and the exact layout, and gives any warnings.
    ///
    /// # Errors
    /// At the first violation.
    pub fn validate(&self, source: &Source<'_>) -> Result<Vec<Warning>, ParseError> {
        with_input_type!(self.problem, I => Ok(I::validate(source, &self.limits)?.1))
    }

    /// Says at once whether tests can be made for this version.
    ///
    /// # Errors
    /// If its largest inputs are out of the solver's reach.
    pub fn check_reach(&self) -> Result<(), Error> {
        with_input_type!(self.problem, I => <I as Input>::Bounds::check_reach(&self.limits))
    }

    /// The test in `file`, with its answer computed. Text that is not in the exact layout is put
    /// into it, so that how a file was saved changes no verdict.
    ///
    /// # Errors
    /// If `source` is not an input of the problem, a solver fails, or `on_progress` cancels.
    pub fn read_test(
        &self,
        file: &Path,
        source: &Source<'_>,
        on_progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<TestCase, Error> {
        with_input_type!(self.problem, I => {
            let input = I::read(source)?;
            let is_exact = I::validate(source, &self.limits).is_ok();
            let text = if is_exact { source.text().to_owned() } else { input.text() };
            Ok(TestCase::of_file(file, text, input.expected(Watch::new(on_progress))?))
        })
    }

    /// Like [`Problem::suite`], up to these limits. `Break` from `on_progress` cancels.
    ///
    /// # Errors
    /// If the limits are out of reach, a solver runs out of memory, or the callback cancels.
    pub fn suite(
        &self,
        seed: u64,
        on_progress: &(dyn Fn(Progress) -> ControlFlow<()> + Sync),
    ) -> Result<Vec<TestCase>, Error> {
        self.check_reach()?;
        with_input_type!(self.problem, I => suite::<I>(&self.limits, seed, Watch::new(on_progress)))
    }
}
