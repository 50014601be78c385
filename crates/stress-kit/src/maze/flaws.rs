//! Models of wrong solutions, for small mazes. Each gives the weight of the worlds that it thinks
//! the player survives.

use std::collections::HashMap;

use maze_solver::{Cell, Direction, Maze, Point};
use state_encoding::{Below, Knowledge, KnowledgeSpace, Mask32, PowerSet, Product, Table};

/// The most cells that the models can keep in a set.
pub(super) const MOST_CELLS: usize = Mask32::CAPACITY;

type Known = Knowledge<u32>;

pub(super) struct Model<'a> {
    maze: &'a Maze,
    ignorant: Known,
    masses: Table<KnowledgeSpace<u32>, u64>,
}

/// One way to write the memoised search over single steps.
#[derive(Debug, Clone, Copy)]
pub(super) struct StepSearch {
    pub(super) order: [Direction; 4],
    /// Whether the direction of arrival is in the state, to forbid turning straight back.
    pub(super) tracks_arrival: bool,
    /// Whether an unfinished state reads as its best so far, rather than as zero.
    pub(super) reads_partial: bool,
}

pub(super) fn opposite(direction: Direction) -> Direction {
    Direction::ALL[3 - direction as usize]
}

type Memo = Table<Product<(KnowledgeSpace<u32>, Below, Below, Below)>, Option<u64>>;

#[derive(Clone, Copy)]
struct State {
    known: Known,
    health: usize,
    at: Point,
}

impl<'a> Model<'a> {
    pub(super) fn new(maze: &'a Maze) -> Option<Self> {
        let worlds =
            Table::from_values(PowerSet::new(maze.kinds()).ok()?, maze.weights().to_vec()).ok()?;
        let model = Self {
            maze,
            ignorant: Known::ignorant(maze.kinds()).ok()?,
            masses: worlds.knowledge_weights().ok()?,
        };
        (maze.cells().len() <= MOST_CELLS).then_some(model)
    }

    pub(super) fn total(&self) -> u64 {
        self.masses[self.ignorant]
    }

    /// The usual write-up, which reads values that its free cycles have not finished.
    pub(super) fn step_search(&self, search: StepSearch) -> Option<u64> {
        let arrivals = if search.tracks_arrival { 5 } else { 1 };
        let cells = Below::new(self.maze.cells().len());
        let space = Product::new((
            *self.masses.space(),
            Below::new(self.maze.health() + 1),
            cells,
            Below::new(arrivals),
        ))
        .ok()?;
        Some(self.memoised(search, self.start(), None, &mut Table::new(space, None).ok()?))
    }

    /// A player who never enters a cell twice.
    pub(super) fn never_back(&self) -> u64 {
        self.simple_walks(self.start(), Mask32::EMPTY)
    }

    /// A player whom each cell hurts only once.
    pub(super) fn pays_once(&self) -> u64 {
        self.spread(self.start(), Mask32::EMPTY, &mut HashMap::new())
    }

    fn start(&self) -> State {
        State { known: self.ignorant, health: self.maze.health(), at: self.maze.start() }
    }

    fn index(&self, point: Point) -> usize {
        point.row() * self.maze.columns() + point.column()
    }

    /// Steps onto `at`, and adds up `then` over the outcomes that the player survives.
    fn step(&self, state: State, at: Point, mut then: impl FnMut(State) -> u64) -> u64 {
        match self.maze.cell(at) {
            Cell::Wall => 0,
            Cell::Exit => self.masses[state.known],
            Cell::Floor | Cell::Start => then(State { at, ..state }),
            Cell::Trap(kind) => [false, true]
                .into_iter()
                .filter(|&harmful| {
                    state.known.get(kind.index()) != Some(!harmful)
                        && state.health > usize::from(harmful)
                })
                .map(|harmful| {
                    then(State {
                        known: state.known.with(kind.index(), Some(harmful)),
                        health: state.health - usize::from(harmful),
                        at,
                    })
                })
                .sum(),
        }
    }

    fn memoised(
        &self,
        search: StepSearch,
        state: State,
        back: Option<Direction>,
        memo: &mut Memo,
    ) -> u64 {
        let key = (
            state.known,
            state.health,
            self.index(state.at),
            back.map_or(0, |back| back as usize + 1),
        );
        if let Some(value) = memo[key] {
            return value;
        }
        let mut best = 0;
        for direction in search.order.into_iter().filter(|&direction| Some(direction) != back) {
            memo[key] = Some(if search.reads_partial { best } else { 0 });
            best = best.max(self.step(state, state.at.step(direction), |next| {
                self.memoised(
                    search,
                    next,
                    (search.tracks_arrival && next.known == state.known)
                        .then_some(opposite(direction)),
                    memo,
                )
            }));
        }
        *memo[key].insert(best)
    }

    fn simple_walks(&self, state: State, visited: Mask32) -> u64 {
        let visited = visited.with(self.index(state.at));
        let onward = self.fresh_neighbours(state.at, visited);
        onward
            .map(|at| self.step(state, at, |next| self.simple_walks(next, visited)))
            .max()
            .unwrap_or(0)
    }

    /// Visited cells are free, so the state is their set, and a move is any cell beside it.
    fn spread(
        &self,
        state: State,
        visited: Mask32,
        memo: &mut HashMap<(Known, Mask32), u64>,
    ) -> u64 {
        let visited = visited.with(self.index(state.at));
        if let Some(&value) = memo.get(&(state.known, visited)) {
            return value;
        }
        let points = visited
            .members()
            .map(|index| Point::new(index / self.maze.columns(), index % self.maze.columns()));
        let edge = points.flat_map(|point| self.fresh_neighbours(point, visited));
        let is_free = |&at: &Point| !matches!(self.maze.cell(at), Cell::Trap(kind) if state.known.get(kind.index()) != Some(false));
        let mut enter = |at| self.step(state, at, |next| self.spread(next, visited, memo));
        let value = match edge.clone().find(is_free) {
            Some(free) => enter(free),
            None => edge.map(enter).max().unwrap_or(0),
        };
        memo.insert((state.known, visited), value);
        value
    }

    fn fresh_neighbours(
        &self,
        point: Point,
        visited: Mask32,
    ) -> impl Iterator<Item = Point> + Clone {
        let around = Direction::ALL.map(|direction| point.step(direction)).into_iter();
        around.filter(move |&next| {
            self.maze.cell(next) != Cell::Wall && !visited.contains(self.index(next))
        })
    }
}
