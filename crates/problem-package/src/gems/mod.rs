//! Gems Fight. Beside this file are the statement and the two programs that a package holds.

use gems_solver::{Game, contest};
use input_parser::{GemsLimits, validate_gems_within};

use crate::cost::{Contest, Cost};
use crate::description::{Bound, Description};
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
        title: "Gems Fight",
        source: "2013 ICPC Asia Hangzhou Regional Contest (HDU 4778)",
        statement: include_str!("statement.md"),
        accepted: include_str!("accepted.rs"),
        validator: include_str!("validator.rs"),
        bounds,
        other_limit: Some("$S$ may also be $0$ in a game with $B = 0$ and $G > 0$.".into()),
        other_constants: String::new(),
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
    let (bags, bag_size) = (*limits.bags.end(), *limits.bag_size.end());
    let game = cost(bags, *limits.colours.end(), bag_size, bags * bag_size / limits.melt.start());
    let cases = *limits.cases.end() as u128;
    let text = cases * (12 + bags * (5 + 3 * bag_size)) as u128;
    with_fresh_memory(Cost { nanoseconds: cases * game.nanoseconds, bytes: game.bytes + text })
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
