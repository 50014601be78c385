//! The progress callback.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::fixtures::alternating;
use crate::{Progress, SolveError, Solver};

#[test]
fn progress_reaches_its_total() {
    let games = [alternating(3), alternating(24), alternating(12)];
    let left = AtomicU64::new(u64::MAX);
    let watch = |progress: Progress| {
        left.fetch_min(progress.total() - progress.done(), Relaxed);
        ControlFlow::Continue(())
    };
    Solver::new().on_progress(&watch).leads(&games).unwrap();
    assert_eq!(left.swap(u64::MAX, Relaxed), 0);
    Solver::new().on_progress(&watch).explain(&games[1], &[]).unwrap();
    assert_eq!(left.load(Relaxed), 0);
}

#[test]
fn a_break_cancels_a_game_of_any_size() {
    let solver = Solver::new().on_progress(&|_| ControlFlow::Break(()));
    for game in [3, 14, 24].map(alternating) {
        assert_eq!(solver.lead(&game), Err(SolveError::Cancelled));
        assert_eq!(solver.explain(&game, &[]), Err(SolveError::Cancelled));
    }
}
