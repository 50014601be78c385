mod draft;
mod far_door;
mod flaws;
mod layouts;
mod searched;
mod simpler;
mod weights;

use input_parser::{Source, validate_maze, write_maze};
use maze_solver::{Maze, Solver};

use crate::size::Scale::{Large, Largest, Medium, Small};
use crate::subject::{Batch, Shape, Subject, batch, written};
use crate::{Error, Expected};
use far_door::{COMB, HALL, LONG_WALK};
use layouts::{BARRIERS, CORRIDORS, HEAVY, LOPSIDED, RANDOM, SNAKE, ZERO_WEIGHTS};
use searched::{BACKTRACK, CYCLE, DEAD_END, NEAR_TIE, SECOND_STEP};

impl Subject for Maze {
    // From SDOI 2011.
    const SAMPLES: &[&str] = &[
        "4 3 2 1\n.$.\nA#B\nA#B\n.@.\n30 30 20 20\n",
        "4 3 2 2\n.$.\nA#B\nA#B\n.@.\n30 30 20 20\n",
        "4 3 2 3\n.$.\nA#B\nA#B\n.@.\n30 30 20 20\n",
        "4 3 3 2\n.$.\nA#B\nA#C\n@@@\n143 37 335 85 95 25 223 57\n",
    ];
    const EDGE_CASES: &[&str] = &[
        // No exit; one that only a diagonal or a wrap around the edge would reach; one next to the start.
        "1 1 1 1\n$\n1 1\n",
        "3 3 1 5\n.#@\n$A#\n..#\n1 1\n",
        "1 2 1 1\n@$\n0 1\n",
        // One column, in which the last health goes just before the exit.
        "5 1 1 2\n@\nA\n.\nA\n$\n2 1\n",
        // Outcomes that cannot happen, harmless and harmful.
        "1 5 2 2\n$ABA@\n0 0 7 0\n",
        "1 5 2 2\n@BA.$\n0 3 0 4\n",
        // Of three exits, only the middle one can be reached.
        "3 5 1 1\n@####\n#$A@#\n####@\n3 1\n",
        // Rounding that carries into the units, and the answers next to 0 and 1.
        "1 3 1 1\n$A@\n99999 1\n",
        "1 3 1 1\n$A@\n9993 7\n",
        "1 3 1 1\n$A@\n7 9993\n",
        // An outcome with a chance of 1 in 100,000 decides the last digit.
        "1 4 2 1\n$AB@\n100000 1 150 0\n",
        // The last kind alone, with the most health and the largest weights.
        "1 7 5 5\n$EEEEE@\n1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 100000 100000 0 0 0 0 0 0 0 0 0 0 0 0 0 0 100000\n",
    ];
    const SHAPES: &[&Shape<Self>] = &[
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
    ];
    const BATCHES: &[Batch<Self>] = &[
        batch(&DEAD_END, Small, 6, 3),
        batch(&BACKTRACK, Small, 6, 3),
        batch(&SECOND_STEP, Small, 6, 3),
        batch(&NEAR_TIE, Small, 8, 4),
        // Which mazes break the search depends on its order of directions.
        Batch { images: draft::symmetries, ..batch(&CYCLE, Small, 6, 4) },
        batch(&ZERO_WEIGHTS, Small, 20, 3),
        batch(&RANDOM, Small, 40, 2),
        batch(&RANDOM, Medium, 60, 5),
        batch(&CORRIDORS, Medium, 30, 3),
        batch(&BARRIERS, Medium, 20, 2),
        batch(&ZERO_WEIGHTS, Medium, 10, 2),
        batch(&LOPSIDED, Medium, 20, 2),
        batch(&SNAKE, Medium, 4, 0),
        batch(&RANDOM, Large, 10, 2),
        batch(&CORRIDORS, Large, 6, 2),
        batch(&SNAKE, Largest, 3, 2),
        batch(&CORRIDORS, Largest, 2, 1),
        batch(&BARRIERS, Largest, 2, 2),
        batch(&HALL, Largest, 2, 1),
        batch(&COMB, Largest, 2, 1),
        batch(&LONG_WALK, Largest, 2, 1),
        batch(&HEAVY, Largest, 1, 1),
        batch(&RANDOM, Largest, 4, 2),
    ];

    fn validated(text: &str) -> Option<Self> {
        validate_maze(&Source::decode(text.as_bytes()).ok()?).ok()
    }

    fn text(&self) -> String {
        write_maze(self)
    }

    fn describe(&self) -> String {
        format!("{} x {} cells", self.rows(), self.columns())
    }

    fn expected(&self) -> Result<Expected, Error> {
        Ok(Expected::maze(Solver::new().probability(self)?))
    }

    fn explain(&self, _: &[u8]) -> Result<String, Error> {
        let policy = Solver::new().explain(self)?;
        Ok(written(|out| play_report::maze::write_text(out, &policy)))
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        simpler::mazes(self)
    }
}
