//! What the answers to games look like, and whose are believed.

use gems_solver::{Game, Lead};

use crate::making::expected::{Expected, Jury, JuryError, Mismatch};

impl Expected {
    /// A line for each lead.
    pub fn gems(leads: &[Lead]) -> Self {
        Self::new(leads, None)
    }

    /// A jury's answer to so many games, taken on trust.
    ///
    /// # Errors
    /// If it is not that many whole numbers.
    pub fn jury_gems(answer: &[u8], games: usize) -> Result<Self, Mismatch> {
        Self::jury(answer, games, "a whole number", |token| {
            token.parse::<i32>().is_ok_and(|lead| lead.to_string() == token)
        })
    }
}

impl Jury {
    /// Trusts the jury's `answer`, and calls `solve` only if there is none, since games can be slow.
    ///
    /// # Errors
    /// If the answer is not a whole number for each game, or `solve` fails.
    pub fn gems<E>(
        games: &[Game],
        answer: Option<&[u8]>,
        solve: impl FnOnce(&[Game]) -> Result<Vec<Lead>, E>,
    ) -> Result<Self, JuryError<E>> {
        Self::gems_by_count(games.len(), answer, || solve(games))
    }

    /// Like [`Jury::gems`], for so many games that are kept in some other way.
    ///
    /// # Errors
    /// If the answer is not a whole number for each game, or `solve` fails.
    pub fn gems_by_count<E>(
        games: usize,
        answer: Option<&[u8]>,
        solve: impl FnOnce() -> Result<Vec<Lead>, E>,
    ) -> Result<Self, JuryError<E>> {
        let expected = match answer {
            Some(answer) => Expected::jury_gems(answer, games).map_err(JuryError::Answer)?,
            None => Expected::gems(&solve().map_err(JuryError::Solver)?),
        };
        Ok(Self { expected, correction: None })
    }
}
