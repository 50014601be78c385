//! What the answer to a maze looks like, and whose is believed.

use maze_solver::{Maze, Probability};

use crate::making::expected::{Expected, Jury, JuryError, Mismatch};

impl Expected {
    /// The chance to three decimals. On an exact tie, either neighbour passes.
    pub fn maze(chance: Probability) -> Self {
        let tie = chance.is_tie().then(|| printed(chance.thousandths() - 1)).flatten();
        Self::new(vec![chance.to_string()], tie)
    }

    /// A jury's answer to a maze, taken on trust. It cannot tell a tie, as [`maze`](Self::maze) can.
    ///
    /// # Errors
    /// If it is not one chance with three decimals.
    pub fn jury_maze(answer: &[u8]) -> Result<Self, Mismatch> {
        Self::jury(answer, 1, "a chance with three decimals", |token| thousandths(token).is_some())
    }
}

impl Jury {
    /// Trusts the jury's `answer`, but calls `solve` too: only the exact value can tell a tie, on
    /// which both neighbours pass.
    ///
    /// # Errors
    /// If the answer is not one chance with three decimals, or `solve` fails.
    pub fn maze<E>(
        maze: &Maze,
        answer: Option<&[u8]>,
        solve: impl FnOnce(&Maze) -> Result<Probability, E>,
    ) -> Result<Self, JuryError<E>> {
        let given = answer.map(Expected::jury_maze).transpose().map_err(JuryError::Answer)?;
        let exact = Expected::maze(solve(maze).map_err(JuryError::Solver)?);
        Ok(match given.filter(|given| exact.compare(given.to_string().as_bytes()).is_err()) {
            Some(wrong) => Self { expected: wrong, correction: Some(exact) },
            None => Self { expected: exact, correction: None },
        })
    }
}

fn printed(thousandths: u16) -> Option<String> {
    Some(Probability::new(thousandths.into(), 1000)?.to_string())
}

/// `None` unless `token` is a chance with exactly three decimals.
pub(super) fn thousandths(token: &str) -> Option<u16> {
    let thousandths = token.replacen('.', "", 1).parse().ok()?;
    (printed(thousandths)? == token).then_some(thousandths)
}
