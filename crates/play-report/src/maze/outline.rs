//! The part of a policy that fits a report: the steps that the player is most likely to take.

use std::collections::BTreeSet;

use maze_solver::{Kind, Outcome, Policy, Probability, Step};

use crate::words::counted;

/// A step that is shown.
pub(super) struct Shown<'a> {
    pub(super) index: usize,
    pub(super) step: &'a Step,
    /// The kinds stepped on before it, and whether each was harmful.
    pub(super) known: Vec<(Kind, bool)>,
    /// Harmless, then harmful; none if the step ends on an exit.
    pub(super) branches: Vec<Branch<'a>>,
}

pub(super) struct Branch<'a> {
    pub(super) harmful: bool,
    pub(super) chance: Probability,
    pub(super) sequel: Sequel<'a>,
}

pub(super) enum Sequel<'a> {
    Shown(Shown<'a>),
    /// How it ends, or what was left out, in words.
    Told(String),
}

impl Branch<'_> {
    pub(super) fn verdict(&self) -> &'static str {
        if self.harmful { "harmful" } else { "harmless" }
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
                let chance = chance.numerator() as f64 / chance.denominator() as f64;
                waiting.extend(outcome.next().map(|next| (reach * chance, next.index())));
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
        Self { root: steps.first().map(|_| show(steps, &chosen, 0, Vec::new())), omission }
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
    known: Vec<(Kind, bool)>,
) -> Shown<'a> {
    let step = &steps[index];
    let branch = |(harmful, chance, outcome)| {
        let sequel = match outcome {
            Outcome::Impossible => Sequel::Told("cannot happen".into()),
            Outcome::Fatal => Sequel::Told("dies".into()),
            Outcome::Hopeless => Sequel::Told("no way out".into()),
            Outcome::Next(next) if chosen.contains(&next.index()) => {
                let learnt = step.probe().map(|probe| (probe.kind(), harmful));
                Sequel::Shown(show(
                    steps,
                    chosen,
                    next.index(),
                    known.iter().copied().chain(learnt).collect(),
                ))
            }
            Outcome::Next(next) => {
                let folded = counted(subtree_len(steps, next.index()), "step");
                Sequel::Told(format!(
                    "gets out {}, {folded} left out",
                    steps[next.index()].chance()
                ))
            }
        };
        Branch { harmful, chance, sequel }
    };
    Shown { index, step, branches: outcomes(step).map(branch).collect(), known }
}

/// As in `0.679 (19/28)`.
pub(super) fn both_ways(chance: Probability) -> String {
    if chance.denominator() == 1 {
        chance.to_string()
    } else {
        format!("{chance} ({})", chance.exact())
    }
}
