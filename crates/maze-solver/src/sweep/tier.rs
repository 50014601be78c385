//! Runs the sweep, a tier at a time, and each tier in batches.
//!
//! A batch is first tried on every thread. If their working space passes the budget, it is done again
//! on one. That never needs more, so the threads do not decide whether a maze is solved.

use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Mutex;

use state_encoding::Mask32;

use super::lanes::{Lanes, Layout};
use super::memory::most_stored;
use super::moves::MoveValues;
use super::regions::Tier;
use super::scope::{Scope, subtable_work, subtables, work};
use super::store::Store;
use super::subtable::{Scratch, SubtableSolver};
use super::vectors::{Lane, Portable, Vectors};
use crate::budget::{Budget, Buffer};
use crate::context::{Context, lock, on_threads};
use crate::error::SolveError;

/// The value of each move from the root of `scope`.
pub(crate) fn sweep<'a>(context: Context<'a>, scope: Scope) -> Result<MoveValues<'a>, SolveError> {
    fn on<'a, V: Vectors<u32> + Vectors<u64>>(
        vectors: V,
        context: Context<'a>,
        scope: Scope,
    ) -> Result<MoveValues<'a>, SolveError> {
        if scope.is_narrow() {
            solve_tiers::<u32, V>(vectors, context, scope)
        } else {
            solve_tiers::<u64, V>(vectors, context, scope)
        }
    }
    match (context.thresholds.arch)() {
        #[cfg(target_arch = "x86_64")]
        pulp::Arch::V4(vectors) => on(vectors, context, scope),
        #[cfg(target_arch = "x86_64")]
        pulp::Arch::V3(vectors) => on(vectors, context, scope),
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
    let mut store = Store::new(most_stored(graph.len(), scope), budget)?;
    let mut moves = MoveValues::hopeless(budget);
    for open in 0..=kinds {
        let layout = Layout::new(open, rows, budget)?;
        let widths = (0..rows).map(|wasted| layout.len(wasted).div_ceil(V::LANES));
        let solver = SubtableSolver {
            vectors,
            lane: PhantomData,
            tier: Tier { graph, scope, tolls: &tolls, layout: &layout },
            lanes: &Lanes::new(open, rows - 1, V::LANES, budget)?,
            widths: &budget.collect(widths)?,
            later_layout: &Layout::new(open.saturating_sub(1), rows, budget)?,
            stage: &stage,
            work: subtable_work(graph.len(), open, scope.spare),
        };
        let count = subtables(kinds, open) as usize;
        store.begin_tier(count)?;
        let mut workers = Workers::<T, V> { solver, open, scratches: budget.buffer(), budget };
        for first in (0..count).step_by(thresholds.batch) {
            let ranks = first..count.min(first + thresholds.batch);
            // The lowest rank that a set reads is its own with its lowest open kind added: {A, C} reads
            // {A, B, C} first. That never falls from one set to the next.
            let set = Mask32::unrank(kinds - open, first as u128).unwrap_or_default();
            store.forget_before(set.with(set.bits().trailing_ones() as usize).rank() as usize);

            // A batch that outgrows its gap fails in the same way, and goes after all the others.
            let mut result = Ok(());
            for (threads, goes_last) in [(threads.min(ranks.len()), false), (1, false), (1, true)] {
                let gap = if goes_last { store.last_gap() } else { store.gap() };
                let root = (open == kinds).then_some(&mut moves);
                result = workers.solve(ranks.clone(), &mut store, gap, threads, root);
                if !matches!(result, Err(SolveError::OverBudget { .. })) {
                    break;
                }
                workers.scratches = budget.buffer();
            }
            result?;
        }
    }
    Ok(moves)
}

/// Those who solve the subtables that have `open` kinds.
struct Workers<'a, 'b, T: Lane, V: Vectors<T>> {
    solver: SubtableSolver<'a, 'b, T, V>,
    open: usize,
    /// Each thread's is held to the end, so that several never fit where one would not.
    scratches: Buffer<'a, Scratch<'a, T, V>>,
    budget: &'a Budget,
}

impl<'a, T: Lane, V: Vectors<T>> Workers<'a, '_, T, V> {
    /// Solves a batch into a gap of `store`, and into `moves` if it is the root.
    fn solve(
        &mut self,
        ranks: Range<usize>,
        store: &mut Store<'a>,
        gap: Range<usize>,
        threads: usize,
        moves: Option<&mut MoveValues<'a>>,
    ) -> Result<(), SolveError> {
        let Self { ref solver, open, ref mut scratches, budget } = *self;
        let (nodes, scope) = (solver.tier.graph.len(), solver.tier.scope);
        scratches.reserve(threads)?;
        while scratches.len() < threads {
            scratches.push(Scratch::new(nodes, open, solver.lanes.sets.len(), budget)?)?;
        }
        let (later, starts, room) = store.open(gap.clone());
        let queue = Mutex::new(ranks.clone().zip(&mut starts[ranks.clone()]));
        let (next, room) = (|| lock(&queue).next(), Mutex::new(room));
        let worker = |scratch: &mut Scratch<'a, T, V>, mut moves: Option<&mut MoveValues<'a>>| {
            while let Some((rank, start)) = next() {
                let learnt = scope.learnt(open, rank as u64);
                let lanes = scratch.find_places(solver.tier, learnt, moves.is_some())?;
                let (stored_at, values);
                (*start, stored_at, values) = lock(&room).take(nodes, lanes)?;
                stored_at.copy_from_slice(&scratch.finder.stored_at);
                solver.solve(learnt, &later, scratch, values, moves.as_deref_mut())?;
            }
            Ok(())
        };
        match &mut scratches[..threads] {
            [scratch] => worker(scratch, moves)?,
            all => on_threads(all.iter_mut(), |scratch| worker(scratch, None))?,
        }
        let end = lock(&room).start;
        store.add(ranks, gap.start..end)
    }
}
