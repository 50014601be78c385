use std::fmt;

use crate::error::Error;
use crate::order::{Order, Scale, random};
use crate::progress::Watch;
use crate::size::Size;
use crate::subject::Subject;
use crate::suite::suite;
use crate::test_case::TestCase;

/// A problem that the kit can judge. It is displayed as `gems` or `maze`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Gems Fight.
    Gems,
    /// The trap maze.
    Maze,
}

/// Evaluates `$body` with `$subject` as the type of the problem's inputs. It is the one place that
/// ties a problem to its module.
macro_rules! with_subject {
    ($problem:expr, $subject:ident => $body:expr) => {
        match $problem {
            $crate::problem::Problem::Gems => {
                type $subject = $crate::gems::Games;
                $body
            }
            $crate::problem::Problem::Maze => {
                type $subject = maze_solver::Maze;
                $body
            }
        }
    };
}
pub(crate) use with_subject;

/// A kind of input that [`Problem::generate`] can make.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ShapeInfo {
    name: &'static str,
    about: &'static str,
}

impl ShapeInfo {
    /// The name to ask for it by.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is for, in one line.
    pub fn about(&self) -> &'static str {
        self.about
    }
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Gems, Self::Maze];

    /// The shapes of input. Both problems have `random`.
    pub fn shapes(self) -> Vec<ShapeInfo> {
        with_subject!(self, S => shapes::<S>())
    }

    /// The text of one input. With one release, the same arguments give the same bytes on any machine.
    ///
    /// # Errors
    /// If the shape is unknown, a size is out of range or of the other problem, or the shape is
    /// found by search and has no input of this size.
    pub fn generate(self, shape: &str, size: &Size, seed: u64) -> Result<String, Error> {
        with_subject!(self, S => generate::<S>(shape, size, seed))
    }

    /// A strong set of at most 45 tests, from small to large, none of whose answers is an exact tie.
    ///
    /// # Errors
    /// If a solver runs out of memory.
    pub fn suite(self, seed: u64) -> Result<Vec<TestCase>, Error> {
        with_subject!(self, S => suite::<S>(&Size::default(), seed, Watch::NOBODY))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(with_subject!(self, S => S::NAME))
    }
}

fn shapes<S: Subject>() -> Vec<ShapeInfo> {
    S::SHAPES.iter().map(|shape| ShapeInfo { name: shape.name, about: shape.about }).collect()
}

fn generate<S: Subject>(name: &str, size: &Size, seed: u64) -> Result<String, Error> {
    S::check(size)?;
    let shape = S::SHAPES.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let known: Vec<_> = S::SHAPES.iter().map(|shape| shape.name).collect();
        Error::UnknownShape { name: name.into(), known: known.join(", ") }
    })?;
    let order = Order {
        dials: S::dials(size, &Size::default()),
        scale: Scale::Medium,
        turn: seed as u16 as usize,
        will_be_solved: false,
        watch: Watch::NOBODY,
    };
    (shape.make)(&order, &mut random(seed, 0))
        .map(|input| input.text())
        .ok_or(Error::NotFound { shape: shape.name })
}
