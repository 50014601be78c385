//! The trap maze. Beside this file are the statement and the two programs that a package holds.

use input_parser::{MazeLimits, validate_maze_within};
use maze_solver::Maze;

use crate::cost::{Contest, Cost, SECOND};
use crate::error::Error;
use crate::subject::{Bound, Study, Subject, Texts, read};
use crate::test::Test;

/// The longer side, K and H.
type Sizes = [usize; 3];

/// The last are the contest's.
const SUBTASKS: [Sizes; 3] = [[6, 3, 3], [15, 5, 5], [30, 5, 5]];

impl Subject for MazeLimits {
    fn texts(&self) -> &'static Texts {
        &Texts {
            name: "maze",
            title: "The Trap Maze",
            source: "SDOI 2011 (BZOJ 2246, Luogu P2489)",
            statement: include_str!("statement.md"),
            accepted: include_str!("accepted.rs"),
            validator: include_str!("validator.rs"),
            costly_sizes: "the kinds, the health, or the rows and columns",
        }
    }

    fn bounds(&self) -> Vec<Bound> {
        let most = Self::SUPPORTED;
        vec![
            Bound::of_count("rows", "m", &self.rows(), &most.side),
            Bound::of_count("columns", "n", &self.columns(), &most.side),
            Bound::of_count("kinds", "K", &self.kinds, &most.kinds),
            Bound::of_count("health", "H", &self.health, &most.health),
            Bound {
                name: "weight",
                symbol: "p_i",
                range: self.weight.clone(),
                supported: most.weight,
            },
        ]
    }

    fn contest(&self) -> Contest {
        Contest { milliseconds: SECOND, mebibytes: 512, largest: Self::CONTEST.largest() }
    }

    fn largest(&self) -> Cost {
        cost(self.rows().end() * self.columns().end(), *self.kinds.end(), *self.health.end())
    }

    fn study(&self, tests: &[Test]) -> Result<Study, Error> {
        let read = |test| read(test, |source| validate_maze_within(source, self));
        let mazes: Vec<Maze> = tests.iter().enumerate().map(read).collect::<Result<_, _>>()?;

        let most = [&self.side, &self.kinds, &self.health].map(|range| *range.end());
        let within_limits =
            |sizes: Sizes| -> Sizes { std::array::from_fn(|at| sizes[at].min(most[at])) };
        let subtasks = SUBTASKS.map(within_limits).into_iter().filter(|&sizes| sizes != most);
        let place = |maze: &Maze| {
            let sizes = [maze.rows().max(maze.columns()), maze.kinds(), maze.health()];
            let is_too_small =
                |most: &Sizes| sizes.iter().zip(most).any(|(size, most)| size > most);
            let cost = cost(maze.cells().len(), maze.kinds(), maze.health());
            (cost, subtasks.clone().filter(is_too_small).count())
        };
        let condition = |[side, kinds, health]: Sizes| {
            format!("$m, n \\le {side}$, $K \\le {kinds}$, $H \\le {health}$")
        };

        // The contest's largest maps were 30 × 29 and 25 × 30, and solutions size their arrays so.
        let has_the_contests_shapes = self.side == Self::CONTEST.side
            && self.most_rows == Self::CONTEST.most_rows
            && mazes.iter().all(|maze| maze.columns() <= 29 || maze.rows() <= 25);
        Ok(Study {
            tests: mazes.iter().map(place).collect(),
            subtasks: subtasks.map(condition).collect(),
            more_limits: if has_the_contests_shapes {
                &["$n \\le 29$ or $m \\le 25$"]
            } else {
                &[]
            },
            more_constants: format!(
                "const HAS_THE_CONTESTS_SHAPES: bool = {has_the_contests_shapes};\n"
            ),
        })
    }
}

/// Follows `accepted.rs`, on a map that is all traps and with every world possible.
fn cost(cells: usize, kinds: usize, health: usize) -> Cost {
    let [cells, kinds, health] = [cells, kinds, health].map(|count| count as u128);
    let knowledge = 3u128.pow(kinds as u32);
    // There are C(K, j) 2^(K - j) states of knowledge with j harmful kinds. Each has its areas found
    // once, and is swept for each health up to H - j.
    let (mut states, mut per_cell) = (1u128 << kinds, 0);
    for harmful in 0..health.min(kinds + 1) {
        per_cell += states * (15 + 17 * (health - harmful));
        states = states * (kinds - harmful) / (2 * (harmful + 1));
    }
    // A large map does not stay in the cache.
    let per_cell = if cells > 100_000 { per_cell * 3 / 2 } else { per_cell };
    // The rarer kinds have the higher digits, so equal shares of the cells need the most memory.
    let first_steps = health * cells * knowledge / (2 * kinds.max(1));
    Cost {
        nanoseconds: per_cell * (cells + 10 * kinds) + 30 * kinds * knowledge,
        bytes: 8 * (first_steps + knowledge) + 64 * cells,
    }
}
