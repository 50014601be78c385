use clap::ValueEnum;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Problem {
    Gems,
    Maze,
}

impl From<Problem> for stress_kit::Problem {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Gems => Self::Gems,
            Problem::Maze => Self::Maze,
        }
    }
}
