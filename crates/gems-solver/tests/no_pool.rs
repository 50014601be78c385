//! A process of its own, since any other test might start the global pool.

use gems_solver::{Game, Solver, plain};

#[test]
fn work_that_needs_no_threads_starts_no_pool() {
    let games = [4, 14, 21].map(|bags| Game::new(1, 2, &vec![[1]; bags]).unwrap());
    assert!(!Solver::new().uses_threads(&games));
    Solver::new().leads(&games).unwrap();
    Solver::new().explain(&games[2], &[]).unwrap();
    plain::lead(&games[1], u64::MAX).unwrap();
    assert!(rayon::ThreadPoolBuilder::new().build_global().is_ok());
}
