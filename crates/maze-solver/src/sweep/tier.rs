//! Runs the sweep, a tier at a time.
//!
//! A tier is first tried the quick way: on every thread, in the memory of an earlier tier. If that
//! passes the budget, it is done again on one thread with nothing spare. That never needs more, and
//! does not depend on timing, so neither does whether a maze is solved.

use std::sync::{Mutex, PoisonError};

use pulp::Arch;
use rayon::prelude::*;
use state_encoding::Mask32;

use super::lanes::{Lanes, Layout};
use super::moves::MoveValues;
use super::regions::Tier;
use super::scope::{Scope, subtable_work, subtables, work};
use super::store::{Location, MOST_THREADS, Store, StoredTier};
use super::subtable::{Scratch, SubtableSolver};
use super::vectors::{Lane, Portable, Vectors};
use crate::budget::{Budget, unless_over_budget};
use crate::context::Context;
use crate::error::SolveError;

/// The value of each move from the root of `scope`.
pub(crate) fn sweep<'a>(context: Context<'a>, scope: Scope) -> Result<MoveValues<'a>, SolveError> {
    fn on<'a, V: Vectors<u32> + Vectors<u64>>(
        vectors: V,
        context: Context<'a>,
        scope: Scope,
    ) -> Result<MoveValues<'a>, SolveError> {
        if scope.is_narrow(context) {
            solve_tiers::<u32, V>(vectors, context, scope)
        } else {
            solve_tiers::<u64, V>(vectors, context, scope)
        }
    }
    match (context.thresholds.arch)() {
        #[cfg(target_arch = "x86_64")]
        Arch::V4(vectors) => on(vectors, context, scope),
        #[cfg(target_arch = "x86_64")]
        Arch::V3(vectors) => on(vectors, context, scope),
        _ => on(Portable, context, scope),
    }
}

fn solve_tiers<'a, T: Lane, V: Vectors<T>>(
    vectors: V,
    context: Context<'a>,
    scope: Scope,
) -> Result<MoveValues<'a>, SolveError> {
    let Context { graph, budget, thresholds, .. } = context;
    let (kinds, rows) = (scope.kinds(), usize::from(scope.spare));
    let total = work(graph.len(), kinds, scope.spare);
    let threads = if total >= thresholds.shared_work { rayon::current_num_threads() } else { 1 };
    let (stage, tolls) = (context.stage(total), scope.tolls(context)?);
    let (mut later, mut stores) = (StoredTier::<T>::new(budget), StoredTier::new(budget));
    let mut moves = MoveValues::hopeless(budget);
    for open in 0..=kinds {
        let mut attempt = |later: &StoredTier<'a, T>, stores: &mut StoredTier<'a, T>, threads| {
            let layout = Layout::new(open, rows, budget)?;
            let widths =
                budget.collect((0..rows).map(|wasted| layout.len(wasted).div_ceil(V::LANES)))?;
            let solver = SubtableSolver {
                vectors,
                tier: Tier { graph, scope, tolls: &tolls, layout: &layout },
                lanes: &Lanes::new(open, rows - 1, V::LANES, budget)?,
                widths: &widths,
                later,
                later_layout: &Layout::new(open.saturating_sub(1), rows, budget)?,
                stage: &stage,
                work: subtable_work(graph.len(), open, scope.spare),
            };
            if open < kinds {
                return solve_tier(&solver, open, stores, threads, budget);
            }
            moves = MoveValues::hopeless(budget);
            let mut scratch = Scratch::new(graph.len(), open, solver.lanes.sets.len(), budget)?;
            let mut store = Store::new(budget);
            solve_subtable(&solver, Mask32::EMPTY, &mut scratch, &mut store, Some(&mut moves))
        };
        if unless_over_budget(attempt(&later, &mut stores, threads))?.is_none() {
            stores = StoredTier::new(budget);
            later.release_spare();
            attempt(&later, &mut stores, 1)?;
        }
        std::mem::swap(&mut later, &mut stores);
    }
    Ok(moves)
}

fn solve_tier<'a, T: Lane, V: Vectors<T>>(
    solver: &SubtableSolver<'a, '_, T, V>,
    open: usize,
    StoredTier { stores, locations }: &mut StoredTier<'a, T>,
    threads: usize,
    budget: &'a Budget,
) -> Result<(), SolveError> {
    let scope = solver.tier.scope;
    locations.resize(subtables(scope.kinds(), open) as usize, Location::default())?;
    let sets = scope.root.belief.unknown.subsets_of_size(scope.kinds() - open);
    let queue = Mutex::new(sets.zip(locations.iter_mut()));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    // Each thread's scratch is held to the end, so that several never fit where one would not.
    let mut scratches = budget.buffer();
    scratches.reserve(threads.min(MOST_THREADS))?;
    for _ in 0..threads.min(MOST_THREADS) {
        scratches.push(Scratch::new(
            solver.tier.graph.len(),
            open,
            solver.lanes.sets.len(),
            budget,
        )?)?;
    }
    let worker =
        |(index, (store, scratch)): (usize, (&mut Store<'a, T>, &mut Scratch<'a, T, V>))| {
            store.clear();
            while let Some((learnt, location)) = next() {
                *location = Location {
                    store: index,
                    stored_at: store.stored_at.len(),
                    values: store.values.len(),
                };
                solve_subtable(solver, learnt, scratch, store, None)
                    .inspect_err(|_| while next().is_some() {})?;
            }
            Ok(())
        };
    if threads > 1 {
        stores.par_iter_mut().zip(&mut scratches[..]).enumerate().try_for_each(worker)
    } else {
        worker((0, (&mut stores[0], &mut scratches[0])))
    }
}

#[inline(never)]
fn solve_subtable<'a, T: Lane, V: Vectors<T>>(
    solver: &SubtableSolver<'a, '_, T, V>,
    learnt: Mask32,
    scratch: &mut Scratch<'a, T, V>,
    store: &mut Store<'a, T>,
    moves: Option<&mut MoveValues<'a>>,
) -> Result<(), SolveError> {
    solver.vectors.enable(
        #[inline(always)]
        || solver.solve(learnt, scratch, store, moves),
    )
}
