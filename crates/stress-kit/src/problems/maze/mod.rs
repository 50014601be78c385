//! All that is particular to the trap maze.

mod answers;
mod draft;
mod flaws;
mod limits;
mod simpler;
mod step_search;

/// How each mistake shows.
mod mistakes {
    pub(super) mod choices;
    pub(super) mod cycle;
    pub(super) mod numbers;
    mod probing;
    pub(super) mod rules;
}

/// The families of mazes, and what they are made with.
mod shapes {
    pub(super) mod cycle;
    pub(super) mod detours;
    mod drawing;
    mod embed;
    pub(super) mod far_door;
    pub(super) mod fixed;
    pub(super) mod fork;
    pub(super) mod layouts;
    pub(super) mod near_tie;
    pub(super) mod rare_world;
    mod search;
    mod weights;
}

use std::time::Duration;

use input_parser::{ParseError, Source, Warning, read_maze, validate_maze_within, write_maze};
use maze_solver::{Maze, Solver, contest};

use self::draft::symmetries;
use self::limits::Bounds;
use self::shapes::cycle::CYCLE;
use self::shapes::detours::{BACKTRACK, DEAD_END, SECOND_STEP};
use self::shapes::far_door::{COMB, LONG_WALK, OPEN_FLOOR};
use self::shapes::fork::FORK;
use self::shapes::layouts::{BARRIERS, CORRIDORS, HEAVY, LOPSIDED, RANDOM, SNAKE, ZERO_WEIGHTS};
use self::shapes::near_tie::NEAR_TIE;
use self::shapes::rare_world::RARE_WORLD;
use crate::diagnosis::mistake::{Diagnosed, MistakeCheck};
use crate::error::Error;
use crate::making::expected::Expected;
use crate::making::input::{Batch, Input, Shape, Workload, batch};
use crate::making::request::Scale::{Large, Largest, Medium, Small};
use crate::making::shrink::Edit;
use crate::making::size::Size;
use crate::progress::Watch;
use crate::text::written;

impl Input for Maze {
    type Bounds = Bounds;

    const NAME: &str = "maze";
    const OTHER_NAMES: &[&str] =
        &["trapmaze", "迷宫", "迷宫探险", "2246", "bzoj2246", "2489", "p2489"];
    const SPEED_ADVICE: &str = "The usual cure is to work out each knowledge's weight once, and to \
        flood the cells that cost nothing to reach. They all have one value, so no sweep need be repeated.";
    const TIME_LIMIT: Duration = contest::TIME_LIMIT;
    const MEMORY_LIMIT: u64 = contest::MEMORY_LIMIT;
    const FIXED: &[(&str, &str)] = shapes::fixed::MAZES;
    const SHAPES: &[&Shape<Self, Bounds>] = &[
        &RANDOM,
        &CORRIDORS,
        &BARRIERS,
        &SNAKE,
        &OPEN_FLOOR,
        &COMB,
        &LONG_WALK,
        &ZERO_WEIGHTS,
        &HEAVY,
        &LOPSIDED,
        &CYCLE,
        &DEAD_END,
        &BACKTRACK,
        &SECOND_STEP,
        &NEAR_TIE,
        &RARE_WORLD,
        &FORK,
    ];
    const BATCHES: &[Batch<Self>] = &[
        batch(&RARE_WORLD, Small, 6, 3),
        batch(&FORK, Small, 4, 1),
        batch(&DEAD_END, Small, 6, 1),
        batch(&BACKTRACK, Small, 6, 1),
        batch(&SECOND_STEP, Small, 6, 1),
        batch(&NEAR_TIE, Small, 8, 2),
        // Which mazes break the search depends on its order of directions.
        Batch { images: symmetries, ..batch(&CYCLE, Small, 4, 0) },
        batch(&ZERO_WEIGHTS, Small, 20, 0),
        batch(&RANDOM, Small, 40, 0),
        batch(&RANDOM, Medium, 60, 0),
        batch(&CORRIDORS, Medium, 30, 0),
        batch(&BARRIERS, Medium, 20, 0),
        batch(&ZERO_WEIGHTS, Medium, 10, 1),
        batch(&LOPSIDED, Medium, 20, 0),
        batch(&SNAKE, Medium, 4, 0),
        batch(&RANDOM, Large, 10, 1),
        batch(&CORRIDORS, Large, 6, 0),
        batch(&CYCLE, Largest, 1, 1),
        batch(&SNAKE, Largest, 3, 1),
        batch(&CORRIDORS, Largest, 2, 1),
        batch(&BARRIERS, Largest, 2, 1),
        batch(&OPEN_FLOOR, Largest, 2, 1),
        batch(&COMB, Largest, 2, 1),
        batch(&LONG_WALK, Largest, 2, 1),
        batch(&HEAVY, Largest, 1, 1),
        batch(&RANDOM, Largest, 4, 1),
    ];

    fn read(source: &Source<'_>) -> Result<Self, ParseError> {
        Ok(read_maze(source)?.into_value())
    }

    fn validate(source: &Source<'_>, limits: &Size) -> Result<(Self, Vec<Warning>), ParseError> {
        let parsed = validate_maze_within(source, &limits.maze_limits())?;
        let warnings = parsed.warnings().to_vec();
        Ok((parsed.into_value(), warnings))
    }

    fn text(&self) -> String {
        write_maze(self)
    }

    fn describe(&self) -> String {
        format!("{} x {} cells", self.rows(), self.columns())
    }

    fn workload(&self) -> Workload {
        let (kinds, health) = (self.kinds(), self.health());
        let sizes = format!("{} with K = {kinds} and H = {health}", self.describe());
        Workload { states: limits::states(self.cells().len(), kinds, health), sizes }
    }

    fn expected(&self, watch: Watch<'_>) -> Result<Expected, Error> {
        let chance = Solver::new().on_progress(&|_| watch.go_on()).probability(self);
        Ok(Expected::maze(chance.map_err(|error| watch.or_cancelled(error))?))
    }

    fn explain(&self, _: usize, watch: Watch<'_>) -> Result<String, Error> {
        let go_on = |_| watch.go_on();
        let policy = Solver::new().on_progress(&go_on).explain(self);
        let policy = policy.map_err(|error| watch.or_cancelled(error))?;
        Ok(written(|out| play_report::maze::write_text(out, &policy)))
    }

    fn edits(&self) -> Vec<Vec<Edit<Self>>> {
        simpler::edits(self)
    }
}

impl Diagnosed for Maze {
    /// Those that explain a failure most exactly come first.
    const CHECKS: &[MistakeCheck<Self>] = &[
        mistakes::numbers::DECIMALS,
        mistakes::numbers::TRUNCATES,
        mistakes::numbers::ZERO_WEIGHT,
        mistakes::rules::INDEPENDENT_TRAPS,
        mistakes::rules::BIT_ORDER,
        mistakes::rules::LIVES_AT_ZERO,
        mistakes::rules::DIES_AT_ONE,
        mistakes::choices::ONE_EXIT,
        mistakes::cycle::CYCLE,
        mistakes::numbers::RARE_WORLDS,
        mistakes::rules::HURTS_ONCE,
        mistakes::choices::DECIDES_TOO_EARLY,
    ];
}
