use std::fmt;

use maze_solver::Maze;

use crate::gems::Games;
use crate::size::Scale;
use crate::subject::{Subject, random};
use crate::{Error, Size, plan};

/// A problem that the kit can judge. It is displayed as `gems` or `maze`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Gems Fight.
    Gems,
    /// The trap maze.
    Maze,
}

/// An input that is valid for the contest, and its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TestCase {
    pub(crate) input: String,
    pub(crate) answer: String,
}

impl TestCase {
    /// The text of the input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The text of the answer.
    pub fn answer(&self) -> &str {
        &self.answer
    }
}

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
    /// The shapes of input. Both problems have `random`.
    pub fn shapes(self) -> Vec<ShapeInfo> {
        match self {
            Self::Gems => shapes::<Games>(),
            Self::Maze => shapes::<Maze>(),
        }
    }

    /// The text of one input. With one release, the same arguments give the same bytes on any machine.
    ///
    /// # Errors
    /// If the shape is unknown, a size is out of range or of the other problem, or the shape is
    /// found by search and has no input of this size.
    pub fn generate(self, shape: &str, size: &Size, seed: u64) -> Result<String, Error> {
        size.check(self)?;
        match self {
            Self::Gems => generate::<Games>(shape, size, seed),
            Self::Maze => generate::<Maze>(shape, size, seed),
        }
    }

    /// A strong set of tests, from small to large, none of whose answers is an exact tie.
    ///
    /// # Errors
    /// If a solver runs out of memory.
    pub fn suite(self, seed: u64) -> Result<Vec<TestCase>, Error> {
        match self {
            Self::Gems => plan::suite::<Games>(seed),
            Self::Maze => plan::suite::<Maze>(seed),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Gems => "gems",
            Self::Maze => "maze",
        })
    }
}

fn shapes<S: Subject>() -> Vec<ShapeInfo> {
    S::SHAPES.iter().map(|shape| ShapeInfo { name: shape.name, about: shape.about }).collect()
}

fn generate<S: Subject>(name: &str, size: &Size, seed: u64) -> Result<String, Error> {
    let shape = S::SHAPES.iter().find(|shape| shape.name == name).ok_or_else(|| {
        let known: Vec<_> = S::SHAPES.iter().map(|shape| shape.name).collect();
        Error::UnknownShape { name: name.into(), known: known.join(", ") }
    })?;
    (shape.make)(size, Scale::Medium, &mut random(seed, 0))
        .map(|input| input.text())
        .ok_or(Error::NotFound { shape: shape.name })
}
