use std::time::Duration;

use input_parser::{ParseError, Source, Warning, read_maze, validate_maze_within, write_maze};
use maze_solver::{Maze, Solver};

use super::draft::symmetries;
use super::far_door::{COMB, HALL, LONG_WALK};
use super::fork::FORK;
use super::layouts::{BARRIERS, CORRIDORS, HEAVY, LOPSIDED, RANDOM, SNAKE, ZERO_WEIGHTS};
use super::limits::{self, Dials};
use super::rare_world::RARE_WORLD;
use super::searched::{BACKTRACK, CYCLE, DEAD_END, NEAR_TIE, SECOND_STEP};
use super::{fixed, simpler};
use crate::error::Error;
use crate::expected::Expected;
use crate::order::Scale::{Large, Largest, Medium, Small};
use crate::progress::Watch;
use crate::shrink::Edit;
use crate::size::Size;
use crate::subject::{Batch, Shape, Subject, batch};
use crate::text::written;

impl Subject for Maze {
    type Dials = Dials;

    const NAME: &str = "maze";
    const TIME_LIMIT: Duration = Duration::from_secs(1);
    const MEMORY_LIMIT: u64 = 512 << 20;
    const FIXED: &[(&str, &str)] = fixed::MAZES;
    const SHAPES: &[&Shape<Self, Dials>] = &[
        &RANDOM,
        &CORRIDORS,
        &BARRIERS,
        &SNAKE,
        &HALL,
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
        batch(&HALL, Largest, 2, 1),
        batch(&COMB, Largest, 2, 1),
        batch(&LONG_WALK, Largest, 2, 1),
        batch(&HEAVY, Largest, 1, 1),
        batch(&RANDOM, Largest, 4, 1),
    ];

    fn check(size: &Size) -> Result<(), Error> {
        limits::check(size)
    }

    fn check_reach(limits: &Size) -> Result<(), Error> {
        limits::check_reach(limits)
    }

    fn dials(given: &Size, limits: &Size) -> Dials {
        Dials::new(given, limits)
    }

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

    fn expected(&self, watch: Watch<'_>) -> Result<Expected, Error> {
        let chance = Solver::new().on_progress(&|_| watch.go_on()).probability(self);
        Ok(Expected::maze(chance.map_err(|error| watch.blame(error))?))
    }

    fn explain(&self, _: usize, watch: Watch<'_>) -> Result<String, Error> {
        let go_on = |_| watch.go_on();
        let policy = Solver::new().on_progress(&go_on).explain(self);
        let policy = policy.map_err(|error| watch.blame(error))?;
        Ok(written(|out| play_report::maze::write_text(out, &policy)))
    }

    fn edits(&self) -> Vec<Vec<Edit<Self>>> {
        simpler::edits(self)
    }
}
