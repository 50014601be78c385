//! Gems Fight. Beside this file are the statement and the two programs that a package holds.

use gems_solver::Game;
use input_parser::{GemsLimits, validate_gems_within};

use crate::cost::{Contest, Cost, SECOND};
use crate::error::Error;
use crate::subject::{Bound, Study, Subject, Texts, read};
use crate::test::Test;

/// The most bags for trying every order, for any table, and in the contest.
const SUBTASK_BAGS: [usize; 3] = [8, 16, 21];

impl Subject for GemsLimits {
    fn texts(&self) -> &'static Texts {
        &Texts {
            name: "gems",
            title: "Gems Fight",
            source: "2013 ICPC Asia Hangzhou Regional Contest (HDU 4778)",
            statement: include_str!("statement.md"),
            accepted: include_str!("accepted.rs"),
            validator: include_str!("validator.rs"),
            costly_sizes: "the bags or the cases",
        }
    }

    fn bounds(&self) -> Vec<Bound> {
        let most = Self::SUPPORTED;
        vec![
            Bound::of_count("cases", "T", &self.cases, &most.cases),
            Bound::of_count("colours", "G", &self.colours, &most.colours),
            Bound::of_count("bags", "B", &self.bags, &most.bags),
            Bound::of_count("melt", "S", &self.melt, &most.melt),
            Bound::of_count("bag size", "n", &self.bag_size, &most.bag_size),
        ]
    }

    fn contest(&self) -> Contest {
        Contest { milliseconds: 10 * SECOND, mebibytes: 320, largest: Self::CONTEST.largest() }
    }

    fn largest(&self) -> Cost {
        let (bags, bag_size) = (*self.bags.end(), *self.bag_size.end());
        let game = cost(bags, *self.colours.end(), bag_size, bags * bag_size / self.melt.start());
        let cases = *self.cases.end() as u128;
        let text = cases * (12 + bags * (5 + 3 * bag_size)) as u128;
        with_fresh_memory(Cost { nanoseconds: cases * game.nanoseconds, bytes: game.bytes + text })
    }

    fn study(&self, tests: &[Test]) -> Result<Study, Error> {
        let subtasks = SUBTASK_BAGS.iter().filter(|&most| most < self.bags.end());
        let tests = tests.iter().enumerate().map(|test| {
            let games = read(test, |source| validate_gems_within(source, self))?;
            let bags = games.iter().map(|game| game.bags().len()).max().unwrap_or(0);
            let costs = games.iter().map(cost_of);
            let cost = Cost {
                nanoseconds: costs.clone().map(|cost| cost.nanoseconds).sum(),
                bytes: costs.map(|cost| cost.bytes).max().unwrap_or(0),
            };
            Ok((with_fresh_memory(cost), subtasks.clone().filter(|&&most| bags > most).count()))
        });
        Ok(Study {
            tests: tests.collect::<Result<_, _>>()?,
            subtasks: subtasks.map(|most| format!("$B \\le {most}$")).collect(),
            more_limits: &["$S$ may also be $0$ in a game with $B = 0$ and $G > 0$."],
            more_constants: String::new(),
        })
    }
}

fn cost_of(game: &Game) -> Cost {
    let sizes = game.bags().map(<[_]>::len);
    let most_stones = sizes.clone().sum::<usize>() / game.melt().max(1);
    cost(sizes.len(), game.colours(), sizes.max().unwrap_or(0), most_stones)
}

/// Follows the layout in `accepted.rs`: steps of 2^13 sets, with five more steps than blocks.
fn cost(bags: usize, colours: usize, bag_size: usize, most_stones: usize) -> Cost {
    let width = if most_stones <= u8::MAX.into() { 1 } else { 2 };
    let steps = (1u128 << bags.saturating_sub(13)) + 5;
    let sets = steps << bags.clamp(5, 13);
    let [bags, colours, bag_size] = [bags, colours, bag_size].map(|count| count as u128);
    let moves = sets * width * (17 * bags + 10 * colours) / 100;
    let counting = steps * (300 * colours + 40 * bags.min(8) * bag_size);
    let reading = 3000 * (colours + 1) + 40 * bags * bag_size;
    Cost { nanoseconds: moves + counting + reading, bytes: 2 * width * sets }
}

/// The table is used again for each game, so it is paid for once.
fn with_fresh_memory(cost: Cost) -> Cost {
    Cost { nanoseconds: cost.nanoseconds + 2 * cost.bytes, ..cost }
}
