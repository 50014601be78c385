//! The problems. Each has a folder, which implements `Input` and `Diagnosed`.

pub(crate) mod gems;
mod maze;
pub(crate) mod version;

use std::collections::BTreeSet;
use std::fmt;

use crate::error::Error;
use crate::making::input::Input;
use crate::making::request::{Request, Scale, random};
use crate::making::size::{Size, SizeBounds};
use crate::making::suite::suite;
use crate::making::test_case::TestCase;
use crate::progress::Watch;

/// A problem that the kit can judge. It is displayed as `gems` or `maze`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Gems Fight.
    Gems,
    /// The trap maze.
    Maze,
}

/// Evaluates `$body` with `$input` as the type of the problem's inputs. It is the one place that
/// ties a problem to its module.
macro_rules! with_input_type {
    ($problem:expr, $input:ident => $body:expr) => {
        match $problem {
            $crate::problems::Problem::Gems => {
                type $input = $crate::problems::gems::games::Games;
                $body
            }
            $crate::problems::Problem::Maze => {
                type $input = maze_solver::Maze;
                $body
            }
        }
    };
}
pub(crate) use with_input_type;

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
        with_input_type!(self, I => shapes::<I>())
    }

    /// Every [kind](TestCase::kind) of test that a suite can have.
    pub fn test_kinds(self) -> Vec<&'static str> {
        let fixed = with_input_type!(self, I => I::FIXED).iter().map(|&(kind, _)| kind);
        let shapes = self.shapes().into_iter().map(|shape| shape.name);
        Vec::from_iter(fixed.chain(shapes).collect::<BTreeSet<_>>())
    }

    /// The text of one input. With one release, the same arguments give the same bytes on any machine.
    ///
    /// # Errors
    /// If the shape is unknown, a size is out of range or of the other problem, or the shape is
    /// found by search and has no input of this size.
    pub fn generate(self, shape: &str, size: &Size, seed: u64) -> Result<String, Error> {
        with_input_type!(self, I => generate::<I>(shape, size, seed))
    }

    /// A strong set of at most 45 tests, from small to large, none of whose answers is an exact tie.
    ///
    /// # Errors
    /// If a solver runs out of memory.
    pub fn suite(self, seed: u64) -> Result<Vec<TestCase>, Error> {
        with_input_type!(self, I => suite::<I>(&Size::default(), seed, Watch::NOBODY))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(with_input_type!(self, I => I::NAME))
    }
}

fn shapes<I: Input>() -> Vec<ShapeInfo> {
    I::SHAPES.iter().map(|shape| ShapeInfo { name: shape.name, about: shape.about }).collect()
}

fn generate<I: Input>(name: &str, size: &Size, seed: u64) -> Result<String, Error> {
    I::Bounds::check(size)?;
    let shape = I::SHAPES.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let known: Vec<_> = I::SHAPES.iter().map(|shape| shape.name).collect();
        Error::UnknownShape { name: name.into(), known: known.join(", ") }
    })?;
    let request = Request {
        bounds: I::Bounds::new(size, &Size::default()),
        scale: Scale::Medium,
        turn: seed as u16 as usize,
        will_be_solved: false,
        watch: Watch::NOBODY,
    };
    (shape.make)(&request, &mut random(seed, 0))
        .map(|made| made.input.text())
        .ok_or(Error::NotFound { shape: shape.name })
}
