//! The part of a policy that fits a report: the steps that the player is most likely to take.

use std::collections::BTreeSet;

use maze_solver::{Kind, Outcome, Policy, Probability, Step};

use crate::format::counted;

/// The kinds stepped on so far, in order, and whether each was harmful.
pub(super) type Known = Vec<(Kind, bool)>;

pub(super) fn known_at_start(policy: &Policy<'_>) -> Known {
    policy.after().discoveries().iter().map(|found| (found.kind(), found.is_harmful())).collect()
}

pub(super) fn harm(harmful: bool) -> &'static str {
    if harmful { "harmful" } else { "harmless" }
}

/// A step that is shown.
pub(super) struct Shown<'a> {
    pub(super) index: usize,
    pub(super) step: &'a Step,
    /// The chance that the player comes to take it.
    pub(super) reach: f64,
    pub(super) known: Known,
    /// Harmless, then harmful; none if the step ends on an exit.
    pub(super) branches: Vec<Branch<'a>>,
}

pub(super) struct Branch<'a> {
    pub(super) harmful: bool,
    pub(super) chance: Probability,
    pub(super) next: Next<'a>,
}

pub(super) enum Next<'a> {
    Step(Shown<'a>),
    /// How it ends, or what was left out, in words.
    Words(String),
}

impl Shown<'_> {
    /// As in `onto A`.
    pub(super) fn goal(&self) -> String {
        self.step.probe().map_or("to the exit".into(), |probe| format!("onto {}", probe.kind()))
    }
}

pub(super) struct Outline<'a> {
    pub(super) root: Option<Shown<'a>>,
    /// Says how many steps are left out, if any are.
    pub(super) omission: Option<String>,
}

impl<'a> Outline<'a> {
    pub(super) fn new(policy: &'a Policy<'_>, most_steps: usize) -> Self {
        let steps = policy.steps();
        let mut chosen = BTreeSet::new();
        let mut waiting: Vec<(f64, usize)> = steps.first().map(|_| (1.0, 0)).into_iter().collect();
        while let Some((reach, index)) = waiting.pop().filter(|_| chosen.len() < most_steps) {
            chosen.insert(index);
            for (_, chance, outcome) in outcomes(&steps[index]) {
                waiting.extend(outcome.next().map(|next| (reach * roughly(chance), next.index())));
            }
            waiting.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)));
        }
        let omission = (chosen.len() < steps.len()).then(|| {
            format!(
                "The {} likeliest of {} steps are shown; the JSON has them all.",
                chosen.len(),
                steps.len()
            )
        });
        Self {
            root: steps.first().map(|_| show(steps, &chosen, 0, 1.0, known_at_start(policy))),
            omission,
        }
    }
}

fn outcomes(step: &Step) -> impl Iterator<Item = (bool, Probability, Outcome)> {
    step.probe().into_iter().flat_map(|probe| {
        [
            (false, probe.risk().complement(), probe.if_harmless()),
            (true, probe.risk(), probe.if_harmful()),
        ]
    })
}

fn roughly(chance: Probability) -> f64 {
    chance.numerator() as f64 / chance.denominator() as f64
}

fn subtree_len(steps: &[Step], index: usize) -> usize {
    1 + outcomes(&steps[index])
        .filter_map(|(.., outcome)| outcome.next())
        .map(|next| subtree_len(steps, next.index()))
        .sum::<usize>()
}

fn show<'a>(
    steps: &'a [Step],
    chosen: &BTreeSet<usize>,
    index: usize,
    reach: f64,
    known: Known,
) -> Shown<'a> {
    let step = &steps[index];
    let branch = |(harmful, chance, outcome)| {
        let next = match outcome {
            Outcome::Impossible => Next::Words("cannot happen".into()),
            Outcome::Fatal => Next::Words("dies".into()),
            Outcome::Hopeless => Next::Words("no way out".into()),
            Outcome::Next(next) if chosen.contains(&next.index()) => {
                let learnt = step.probe().map(|probe| (probe.kind(), harmful));
                Next::Step(show(
                    steps,
                    chosen,
                    next.index(),
                    reach * roughly(chance),
                    known.iter().copied().chain(learnt).collect(),
                ))
            }
            Outcome::Next(next) => {
                let left_out = counted(subtree_len(steps, next.index()), "step");
                Next::Words(format!(
                    "gets out {}, {left_out} left out",
                    steps[next.index()].chance()
                ))
            }
        };
        Branch { harmful, chance, next }
    };
    Shown { index, step, reach, branches: outcomes(step).map(branch).collect(), known }
}
