//! Values every first discovery, not only the best.

use super::choice::Choice;
use super::router::Router;
use super::trail::Route;
use crate::belief::{State, Weight};
use crate::budget::Lease;
use crate::cell::Cell;
use crate::error::SolveError;
use crate::evaluator::{Evaluation, Evaluator};
use crate::graph::Graph;
use crate::maze::Maze;
use crate::position::CellIndex;
use crate::probability::Probability;

pub(super) struct Options<'a, 'b> {
    pub(super) maze: &'a Maze,
    pub(super) graph: &'a Graph<'a>,
    pub(super) evaluator: &'b mut Evaluator<'a>,
    pub(super) router: &'b mut Router<'a>,
    pub(super) lease: &'b mut Lease<'a>,
}

impl<'a> Options<'a, '_> {
    /// The options of `state`, whose best is worth `evaluation`.
    pub(super) fn list(
        mut self,
        state: State,
        from: CellIndex,
        evaluation: Evaluation<'a>,
    ) -> Result<Vec<Choice>, SolveError> {
        let (mut choices, best) = (Vec::new(), evaluation.value);
        if let Some(route) = self.router.route_to_exit(state, from)? {
            choices.push(self.choice(state, route, best, best)?);
        }
        let (routes, doors) = self.router.routes_to_doors(state, from)?;
        for (door, value) in self.evaluator.best_of_each_kind(evaluation, &doors)? {
            choices.push(self.choice(state, routes[door], value, best)?);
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
        let Self { maze, graph, .. } = *self;
        let possible = graph.weight_of(state.belief);
        let (trap, harmful) = match maze.cells()[route.end as usize] {
            Cell::Trap(kind) => {
                let hurt = state.belief.learn(graph.kind(graph.node_at(route.end)), true);
                (Some(kind), graph.weight_of(hurt))
            }
            _ => (None, 0),
        };
        Ok(Choice {
            trap,
            to: maze.point_at(route.end),
            path: self.router.path(route, self.lease)?,
            damage: route.damage,
            risk: Probability::share(harmful, possible),
            chance: Probability::share(value, possible),
            is_best: value == best && value > 0,
        })
    }
}
