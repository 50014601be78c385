use std::io::{self, Write};

use maze_solver::{Direction, Outcome, Policy, Probability, Probe, Step, StepId};
use serde::Serialize;

use crate::json::{Streamed, write_line};

#[derive(Serialize)]
struct Answer {
    probability: String,
    exact: String,
}

impl From<Probability> for Answer {
    fn from(chance: Probability) -> Self {
        Self { probability: chance.to_string(), exact: chance.exact() }
    }
}

#[derive(Serialize)]
struct Explained<Steps> {
    #[serde(flatten)]
    answer: Answer,
    steps: Steps,
}

#[derive(Serialize)]
struct StepJson {
    path: String,
    harmless: Option<usize>,
    harmful: Option<usize>,
    trap: Option<char>,
    risk: Option<String>,
    health: usize,
    damage: usize,
    chance: String,
}

fn step_json(step: &Step) -> StepJson {
    let next = |outcome: fn(&Probe) -> Outcome| {
        step.probe().map(outcome).and_then(Outcome::next).map(StepId::index)
    };
    StepJson {
        path: step.path().map(Direction::letter).collect(),
        harmless: next(Probe::if_harmless),
        harmful: next(Probe::if_harmful),
        trap: step.probe().map(|probe| probe.kind().letter()),
        risk: step.probe().map(|probe| probe.risk().exact()),
        health: step.health(),
        damage: step.damage(),
        chance: step.chance().exact(),
    }
}

/// Writes a line with `probability` and `exact`.
///
/// # Errors
/// If `out` fails.
pub fn write_probability_json(out: impl Write, chance: Probability) -> io::Result<()> {
    write_line(out, &Answer::from(chance))
}

/// Writes a line with `probability`, `exact` and all the `steps`.
///
/// # Errors
/// If `out` fails.
pub fn write_json(out: impl Write, policy: &Policy<'_>) -> io::Result<()> {
    write_line(
        out,
        &Explained {
            answer: policy.probability().into(),
            steps: Streamed(policy.steps().iter().map(step_json)),
        },
    )
}
