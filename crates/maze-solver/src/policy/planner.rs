//! Grows the policy from its root.
//!
//! Each step evaluates its own state afresh, so no table outlives its use. A discovery leaves about
//! a third of the states to each outcome, so the whole tree costs about three times its root.

use super::Policy;
use super::router::Router;
use super::step::{Choice, Outcome, Probe, Step, StepId};
use super::walks::Route;
use crate::budget::{Budget, Buffer, Lease, unless_over_budget};
use crate::context::{Context, Stage};
use crate::error::SolveError;
use crate::evaluate::{Evaluation, Evaluator};
use crate::graph::Graph;
use crate::graph::state::{Health, State, Weight};
use crate::maze::Maze;
use crate::maze::cell::{Cell, CellIndex};
use crate::maze::probability::Probability;
use crate::maze::walk::Walk;

struct Planner<'a> {
    maze: &'a Maze,
    graph: &'a Graph<'a>,
    budget: &'a Budget,
    evaluator: Evaluator<'a>,
    router: Router<'a>,
    /// Counts the weight of the worlds whose end is settled.
    stage: Stage<'a>,
    steps: Buffer<'a, Step>,
    options: Option<Buffer<'a, Choice>>,
    paths_lease: Lease<'a>,
}

/// The policy from the end of `after`.
pub(crate) fn plan<'m>(
    maze: &'m Maze,
    after: Walk,
    context: Context<'_>,
) -> Result<Policy<'m>, SolveError> {
    if after.is_out() || after.health() == 0 {
        return Ok(Policy { maze, after, steps: Vec::new(), options: Some(Vec::new()) });
    }
    let Context { graph, budget, .. } = context;
    let start = graph.state_after(maze, &after);
    let mut planner = Planner {
        maze,
        graph,
        budget,
        router: Router::new(maze, graph, budget)?,
        evaluator: Evaluator::new(context, start.health),
        stage: context.stage(graph.weight_of(start.belief)),
        steps: budget.buffer(),
        options: None,
        paths_lease: budget.empty_lease(),
    };
    planner.follow(start, maze.index_of(after.end()) as CellIndex).map_err(|mut error| {
        // Past the first step the answer is known, and what a search proved is about some later state.
        if let (SolveError::OverBudget { proved, .. }, Some(first)) =
            (&mut error, planner.steps.first())
        {
            *proved = proved.and(Some((first.chance, first.chance)));
        }
        error
    })?;
    Ok(Policy {
        maze,
        after,
        steps: planner.steps.into_vec(),
        options: planner.options.map(Buffer::into_vec),
    })
}

impl<'a> Planner<'a> {
    /// Adds the step for `state`, and all that follow it.
    fn follow(&mut self, state: State, from: CellIndex) -> Result<Outcome, SolveError> {
        let possible = self.graph.weight_of(state.belief);
        if possible == 0 {
            return Ok(Outcome::Impossible);
        }
        let id = StepId(self.steps.len());
        let route = if state.health == 0 { None } else { self.add_step(state, from)? };
        let Some(route) = route else {
            self.stage.advance(possible)?;
            return Ok(if state.health == 0 { Outcome::Fatal } else { Outcome::Hopeless });
        };
        let Cell::Trap(kind) = self.maze.cells()[route.end as usize] else {
            self.stage.advance(possible)?;
            return Ok(Outcome::Next(id));
        };
        let node = self.graph.node_at(route.end);
        let [unhurt, hurt] = [false, true].map(|harmful| State {
            belief: state.belief.learn(self.graph.kind(node), harmful),
            node,
            health: state.health - route.damage - Health::from(harmful),
        });
        let risk = self.risk(state, route);
        let (if_harmless, if_harmful) =
            (self.follow(unhurt, route.end)?, self.follow(hurt, route.end)?);
        self.steps[id.0].probe = Some(Probe { kind, risk, if_harmless, if_harmful });
        Ok(Outcome::Next(id))
    }

    /// Adds the best walk from `state`, unless it is hopeless. At the root it lists the options too.
    fn add_step(&mut self, state: State, from: CellIndex) -> Result<Option<Route>, SolveError> {
        let Self { maze, graph, evaluator, router, paths_lease, steps, .. } = self;
        let (is_root, possible) = (steps.is_empty(), graph.weight_of(state.belief));
        let mut route = router.route_to_exit(state, from)?;
        let evaluation = match route {
            Some(_) => evaluator.certain(state),
            None => evaluator.evaluate(state)?,
        };
        if route.is_none() && evaluation.value > 0 {
            route = router
                .route_to_unknown(state, from, |trap| evaluator.attains(&evaluation, trap))?;
        }
        if let Some(route) = route {
            steps.push(Step {
                from: maze.point_at(from),
                to: maze.point_at(route.end),
                path: router.path(route, paths_lease)?,
                health: state.health,
                damage: route.damage,
                chance: Probability::share(evaluation.value, possible),
                probe: None,
            })?;
        }
        if is_root {
            self.options = unless_over_budget(self.list_options(state, from, evaluation))?;
        }
        Ok(route)
    }

    /// Values every first discovery from `state`, not only the best, which is worth `evaluation`.
    fn list_options(
        &mut self,
        state: State,
        from: CellIndex,
        evaluation: Evaluation<'a>,
    ) -> Result<Buffer<'a, Choice>, SolveError> {
        let (mut choices, best) = (self.budget.buffer(), evaluation.value);
        choices.reserve(state.belief.unknown.len() + 1)?;
        if let Some(route) = self.router.route_to_exit(state, from)? {
            choices.push(self.choice(state, route, best, best)?)?;
        }
        let (routes, traps) = self.router.routes_to_unknown(state, from)?;
        for (index, value) in
            self.evaluator.best_of_each_kind(evaluation, &traps)?.into_iter().flatten()
        {
            choices.push(self.choice(state, routes[index], value, best)?)?;
        }
        Ok(choices)
    }

    fn choice(
        &mut self,
        state: State,
        route: Route,
        value: Weight,
        best: Weight,
    ) -> Result<Choice, SolveError> {
        let trap = match self.maze.cells()[route.end as usize] {
            Cell::Trap(kind) => Some(kind),
            _ => None,
        };
        Ok(Choice {
            trap,
            to: self.maze.point_at(route.end),
            path: self.router.path(route, &mut self.paths_lease)?,
            damage: route.damage,
            risk: trap.map_or(Probability::ZERO, |_| self.risk(state, route)),
            chance: Probability::share(value, self.graph.weight_of(state.belief)),
            is_best: value == best && value > 0,
        })
    }

    /// The chance that the unknown trap at the end of `route` is harmful.
    fn risk(&self, State { belief, .. }: State, route: Route) -> Probability {
        let hurt = belief.learn(self.graph.kind(self.graph.node_at(route.end)), true);
        Probability::share(self.graph.weight_of(hurt), self.graph.weight_of(belief))
    }
}
