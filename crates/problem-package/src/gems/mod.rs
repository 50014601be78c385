//! Gems Fight. Beside this file are the statements and the programs that a package holds.

use gems_solver::{Game, contest};
use input_parser::{GemsLimits, validate_gems_within};

use crate::cost::{Contest, Cost};
use crate::description::{Bound, Description, Language, Statement};
use crate::error::Error;
use crate::test::{Test, read_all};

/// The most bags for trying every order, for any table, and in the contest.
const SUBTASK_BAGS: [usize; 3] = [8, 16, *contest::BAGS.end()];

pub(crate) fn describe(limits: &GemsLimits, tests: &[Test]) -> Result<Description, Error> {
    let supported = GemsLimits::SUPPORTED;
    let bounds = vec![
        Bound::new("cases", "T", &limits.cases, &supported.cases)?,
        Bound::new("colours", "G", &limits.colours, &supported.colours)?,
        Bound::new("bags", "B", &limits.bags, &supported.bags)?,
        Bound::new("melt", "S", &limits.melt, &supported.melt)?,
        Bound::new("bag size", "n", &limits.bag_size, &supported.bag_size)?,
    ];
    let costly_sizes = "the bags or the cases";
    let largest = worst_cost(limits).check_reach(costly_sizes)?;
    let inputs = read_all(tests, |source| validate_gems_within(source, limits))?;

    let subtasks = SUBTASK_BAGS.iter().filter(|&most| most < limits.bags.end());
    let place = |games: &Vec<Game>| {
        let bags = games.iter().map(|game| game.bags().len()).max().unwrap_or(0);
        let costs = games.iter().map(cost_of);
        let cost = Cost {
            nanoseconds: costs.clone().map(|cost| cost.nanoseconds).sum(),
            bytes: costs.map(|cost| cost.bytes).max().unwrap_or(0),
        };
        (with_fresh_memory(cost), subtasks.clone().filter(|&&most| bags > most).count())
    };
    Ok(Description {
        name: "gems",
        source: "2013 ICPC Asia Hangzhou Regional Contest (HDU 4778)",
        statements: [
            Statement {
                language: Language::English,
                title: "Gems Fight",
                text: include_str!("statement.en.md").into(),
            },
            Statement {
                language: Language::Chinese,
                title: "宝石之争",
                text: include_str!("statement.zh.md").into(),
            },
        ],
        solution: include_str!("solution.cpp"),
        input_validator: include_str!("input_validator.cpp").into(),
        answer_validator: include_str!("answer_validator.cpp"),
        bounds,
        costly_sizes,
        contest: Contest::new(
            contest::TIME_LIMIT,
            contest::MEMORY_LIMIT,
            worst_cost(&GemsLimits::CONTEST),
        ),
        largest,
        tests: inputs.iter().map(place).collect(),
        subtasks: subtasks.map(|most| format!("$B \\le {most}$")).collect(),
    })
}

fn worst_cost(limits: &GemsLimits) -> Cost {
    let bags = *limits.bags.end();
    let game = cost(bags, *limits.colours.end(), bags * limits.bag_size.end());
    with_fresh_memory(Cost { nanoseconds: *limits.cases.end() as u128 * game.nanoseconds, ..game })
}

fn cost_of(game: &Game) -> Cost {
    cost(game.bags().len(), game.colours(), game.bags().map(<[_]>::len).sum())
}

/// Follows `solution.cpp`, on one game.
fn cost(bags: usize, colours: usize, gems: usize) -> Cost {
    let (sets, half_sets) = (1u128 << bags, 1u128 << bags.div_ceil(2));
    let [bags, colours, gems] = [bags, colours, gems].map(|count| count as u128);
    let moves = sets * (100 + 70 * bags) / 100;
    let stones = colours * (sets * 45 / 100 + 40 * half_sets + 1500);
    let reading = 1500 + 170 * gems;
    Cost { nanoseconds: moves + stones + reading, bytes: 4 * sets }
}

/// The tables are used again for each game, so they are paid for once.
fn with_fresh_memory(cost: Cost) -> Cost {
    Cost { nanoseconds: cost.nanoseconds + 2 * cost.bytes, ..cost }
}
