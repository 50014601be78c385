//! Grows the policy from its root.
//!
//! Each step appraises its own state afresh, so no table outlives its use. A discovery leaves about
//! a third of the states to each outcome, so the whole tree costs about three times its root.

use super::path::Path;
use super::walker::{Walk, Walker};
use super::{Outcome, Probe, Step, StepId};
use crate::appraiser::Appraiser;
use crate::belief::{Health, State, Weight};
use crate::budget::{Budget, Buffer, Lease};
use crate::graph::{Graph, Spot, point_of, spot_of};
use crate::progress::{Callback, Stage};
use crate::{Cell, Maze, Probability, SolveError};

pub(crate) struct Planner<'a> {
    maze: &'a Maze,
    graph: &'a Graph<'a>,
    appraiser: Appraiser<'a>,
    walker: Walker<'a>,
    /// Counts the weight of the worlds whose end is settled.
    stage: Stage<'a>,
    steps: Buffer<'a, Step>,
    paths_lease: Lease<'a>,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(
        maze: &'a Maze,
        graph: &'a Graph<'a>,
        budget: &'a Budget,
        callback: Option<Callback<'a>>,
        appraiser: Appraiser<'a>,
    ) -> Result<Self, SolveError> {
        let stage = Stage::new(callback, maze.weights().iter().sum());
        Ok(Self {
            maze,
            graph,
            appraiser,
            walker: Walker::new(maze, graph, budget)?,
            stage,
            steps: budget.buffer(),
            paths_lease: budget.empty_lease(),
        })
    }

    pub(crate) fn plan(mut self, start: State) -> Result<Vec<Step>, SolveError> {
        self.follow(start, spot_of(self.maze, self.maze.start()))?;
        Ok(self.steps.into_vec())
    }

    fn follow(&mut self, state: State, from: Spot) -> Result<Outcome, SolveError> {
        let mass = self.graph.mass(state.belief);
        if mass == 0 {
            return Ok(Outcome::Impossible);
        }
        let choice = if state.health == 0 { None } else { self.choose(state, from, mass)? };
        let Some((value, walk)) = choice else {
            self.stage.advance(mass)?;
            return Ok(if state.health == 0 { Outcome::Fatal } else { Outcome::Hopeless });
        };

        let id = StepId(self.steps.len());
        self.steps.push(Step {
            from: point_of(self.maze, from),
            to: point_of(self.maze, walk.end),
            path: Path::from_reversed(
                walk.len,
                self.walker.moves_back(walk),
                &mut self.paths_lease,
            )?,
            health: state.health,
            damage: walk.damage,
            chance: Probability::share(value, mass),
            probe: None,
        })?;
        let Cell::Trap(kind) = self.maze.cells()[walk.end as usize] else {
            self.stage.advance(mass)?;
            return Ok(Outcome::Next(id));
        };
        let node = self.graph.node_at(walk.end);
        let after = |harmful| State {
            belief: state.belief.learn(self.graph.ground(node).index(), harmful),
            node,
            health: state.health - walk.damage - Health::from(harmful),
        };
        let (unhurt, hurt) = (after(false), after(true));
        let risk = Probability::share(self.graph.mass(hurt.belief), mass);
        let (if_harmless, if_harmful) =
            (self.follow(unhurt, walk.end)?, self.follow(hurt, walk.end)?);
        self.steps[id.0].probe = Some(Probe { kind, risk, if_harmless, if_harmful });
        Ok(Outcome::Next(id))
    }

    /// The state's value and the walk to take, unless it is hopeless.
    fn choose(
        &mut self,
        state: State,
        from: Spot,
        mass: Weight,
    ) -> Result<Option<(Weight, Walk)>, SolveError> {
        if let Some(walk) = self.walker.walk_to_exit(state, from)? {
            return Ok(Some((mass, walk)));
        }
        let appraisal = self.appraiser.appraise(state)?;
        if appraisal.value == 0 {
            return Ok(None);
        }
        let walk = self.walker.walk_to_door(state, from, |door, health| {
            self.appraiser.attains(state, &appraisal, door, health)
        })?;
        Ok(walk.map(|walk| (appraisal.value, walk)))
    }
}
