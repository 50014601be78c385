use std::fmt;
use std::ops::ControlFlow;

use crate::appraiser::{Appraiser, Method};
use crate::belief::{Belief, Health, State};
use crate::budget::Budget;
use crate::graph::{Graph, spot_of};
use crate::policy::Planner;
use crate::progress::Callback;
use crate::{Maze, Policy, Probability, Progress, SolveError, sweep};

/// Solves mazes exactly, within a memory budget, on the current `rayon` pool.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub(crate) method: Method,
    budget: u64,
    callback: Option<Callback<'a>>,
}

impl<'a> Solver<'a> {
    /// The budget unless one is set: 4 GiB.
    pub const DEFAULT_MAX_MEMORY: u64 = 4 << 30;

    /// A solver with the default budget and no callback.
    pub fn new() -> Self {
        Self { method: Method::default(), budget: Self::DEFAULT_MAX_MEMORY, callback: None }
    }

    /// Sets the most bytes that the tables of one call may hold at once, across all its threads.
    #[must_use]
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { budget: bytes, ..self }
    }

    /// Sets a callback, which any thread may call, and often. `Break` cancels the call.
    #[must_use]
    pub fn on_progress(self, callback: &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync)) -> Self {
        Self { callback: Some(callback), ..self }
    }

    /// Whether the maze may be enough work for threads. If not, solving it never starts a pool.
    pub fn uses_threads(&self, maze: &Maze) -> bool {
        sweep::work(maze.cells().len() + 1, maze.kinds(), maze.health() as Health)
            >= self.method.shared_work
    }

    /// The best chance of reaching an exit alive.
    ///
    /// # Errors
    /// If memory runs short, or the callback cancels.
    pub fn probability(&self, maze: &Maze) -> Result<Probability, SolveError> {
        if maze.health() == 0 {
            return Ok(Probability::ZERO);
        }
        let budget = Budget::new(self.budget);
        let graph = Graph::new(maze, &budget)?;
        let (start, mut appraiser) = self.begin(maze, &graph, &budget);
        if appraiser.is_certain(start)? {
            return Ok(Probability::ONE);
        }
        Ok(Probability::share(appraiser.appraise(start)?.value, graph.mass(start.belief)))
    }

    /// A policy that attains that chance. [`Policy`] says how ties are broken.
    ///
    /// # Errors
    /// If memory runs short, or the callback cancels.
    pub fn explain<'m>(&self, maze: &'m Maze) -> Result<Policy<'m>, SolveError> {
        let budget = Budget::new(self.budget);
        let graph = Graph::new(maze, &budget)?;
        let (start, appraiser) = self.begin(maze, &graph, &budget);
        let steps = Planner::new(maze, &graph, &budget, self.callback, appraiser)?.plan(start)?;
        Ok(Policy::new(maze, steps))
    }

    fn begin<'g>(
        &self,
        maze: &Maze,
        graph: &'g Graph<'g>,
        budget: &'g Budget,
    ) -> (State, Appraiser<'g>)
    where
        'a: 'g,
    {
        let belief =
            Belief { harmful: Default::default(), unknown: graph.weights().space().universe() };
        let start = State {
            belief,
            node: graph.node_at(spot_of(maze, maze.start())),
            health: maze.health() as Health,
        };
        (start, Appraiser::new(graph, start.health, budget, self.callback, self.method))
    }
}

impl Default for Solver<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Solver").field("max_memory", &self.budget).finish_non_exhaustive()
    }
}
