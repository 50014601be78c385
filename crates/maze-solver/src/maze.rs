use crate::cell::Cell;
use crate::error::MazeError;
use crate::limits;
use crate::position::{CellIndex, Direction, Point};

/// A maze within the supported limits.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    columns: usize,
    cells: Vec<Cell>,
    start: Point,
    health: u16,
    weights: Vec<u64>,
}

impl Maze {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = limits::MAX_SIDE;
    /// The most kinds of trap.
    pub const MAX_KINDS: usize = limits::MAX_KINDS;
    /// The most health.
    pub const MAX_HEALTH: usize = limits::MAX_HEALTH;
    /// The largest weight. The sum of them all then fits 64 bits.
    pub const MAX_WEIGHT: u64 = limits::MAX_WEIGHT;

    /// A maze of `cells` in reading order. `weights[i]` is the weight of the world in which the
    /// harmful kinds are the bits of `i`, so there are 2<sup>K</sup> weights for K kinds.
    ///
    /// # Errors
    /// If a number is past its limit, no weight is positive, a trap's kind has no weights, or there
    /// is not exactly one start.
    pub fn new(
        columns: usize,
        cells: Vec<Cell>,
        health: usize,
        weights: Vec<u64>,
    ) -> Result<Self, MazeError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&columns)
            || !cells.len().is_multiple_of(columns)
            || !sides.contains(&(cells.len() / columns))
        {
            return Err(MazeError::BadShape);
        }
        if health > Self::MAX_HEALTH {
            return Err(MazeError::TooMuchHealth { health });
        }
        if !weights.len().is_power_of_two() || weights.len().ilog2() as usize > Self::MAX_KINDS {
            return Err(MazeError::BadWeightCount { weights: weights.len() });
        }
        match weights.iter().max() {
            Some(0) => return Err(MazeError::AllWeightsZero),
            Some(&weight) if weight > Self::MAX_WEIGHT => {
                return Err(MazeError::WeightTooLarge { weight });
            }
            _ => {}
        }
        let kinds = weights.len().ilog2() as usize;
        let (mut start, point) = (None, |index| Point::new(index / columns, index % columns));
        for (index, &cell) in cells.iter().enumerate() {
            match cell {
                Cell::Start if start.is_some() => {
                    return Err(MazeError::SecondStart { at: point(index) });
                }
                Cell::Start => start = Some(point(index)),
                Cell::Trap(kind) if kind.index() >= kinds => {
                    return Err(MazeError::UnknownKind { at: point(index), kind });
                }
                _ => {}
            }
        }
        Ok(Self {
            columns,
            cells,
            start: start.ok_or(MazeError::NoStart)?,
            health: health as u16,
            weights,
        })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of kinds of trap, whether or not they are on the map.
    pub fn kinds(&self) -> usize {
        self.weights.len().ilog2() as usize
    }

    /// The health at the start.
    pub fn health(&self) -> usize {
        self.health.into()
    }

    /// Where the player starts.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell at `point`. All around the map is wall.
    pub fn cell(&self, point: Point) -> Cell {
        let index = point.row().saturating_mul(self.columns).saturating_add(point.column());
        let cell = self.cells.get(index).filter(|_| point.column() < self.columns);
        cell.copied().unwrap_or(Cell::Wall)
    }

    /// Every point on the map, in reading order.
    pub(crate) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = self.columns;
        (0..self.rows())
            .flat_map(move |row| (0..columns).map(move |column| Point::new(row, column)))
    }

    /// Where a point on the map comes in reading order.
    pub(crate) fn index_of(&self, point: Point) -> usize {
        point.row() * self.columns + point.column()
    }

    pub(crate) fn point_at(&self, index: CellIndex) -> Point {
        Point::new(index as usize / self.columns, index as usize % self.columns)
    }

    /// The moves from `from` that stay on the map and off the walls, in reading order.
    #[inline]
    pub(crate) fn moves(&self, from: CellIndex) -> impl Iterator<Item = (Direction, CellIndex)> {
        let (columns, cells) = (self.columns() as CellIndex, self.cells());
        let column = from % columns;
        let off = |edge: bool, next: CellIndex| if edge { CellIndex::MAX } else { next };
        let next = [
            from.wrapping_sub(columns),
            off(column == 0, from.wrapping_sub(1)),
            off(column + 1 == columns, from + 1),
            from + columns,
        ];
        Direction::ALL
            .into_iter()
            .zip(next)
            .filter(|&(_, next)| cells.get(next as usize).is_some_and(|&cell| cell != Cell::Wall))
    }

    /// The weight of each world.
    pub fn weights(&self) -> &[u64] {
        &self.weights
    }
}
