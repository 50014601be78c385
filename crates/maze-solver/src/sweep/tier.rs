//! Runs the sweep, a tier at a time.
//!
//! A tier is first tried the quick way: on every thread, in the memory of an earlier tier. If that
//! passes the budget, it is done again on one thread with nothing spare. That never needs more, and
//! does not depend on timing, so neither does whether a maze is solved.

use std::sync::{Mutex, PoisonError};

use pulp::Arch;
use rayon::prelude::*;
use state_encoding::Mask32;

use super::doors::DoorValues;
use super::lanes::{Lanes, Layout};
use super::scope::{Scope, sheet_work, sheets, work};
use super::scratch::Scratch;
use super::sheet::SheetSolver;
use super::shelf::{Label, Shelf, Shelves};
use super::survey::Terrain;
use super::vectors::{Lane, Portable, Vectors};
use crate::budget::{Budget, unless_over_budget};
use crate::context::Context;
use crate::error::SolveError;

/// The value of each move from the root of `scope`.
pub(crate) fn sweep<'a>(context: Context<'a>, scope: Scope) -> Result<DoorValues<'a>, SolveError> {
    fn on<'a, V: Vectors<u32> + Vectors<u64>>(
        vectors: V,
        context: Context<'a>,
        scope: Scope,
    ) -> Result<DoorValues<'a>, SolveError> {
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
) -> Result<DoorValues<'a>, SolveError> {
    let Context { graph, budget, thresholds, .. } = context;
    let (kinds, rows) = (scope.kinds(), usize::from(scope.spare));
    let total = work(graph.len(), kinds, scope.spare);
    let threads = if total >= thresholds.shared_work { rayon::current_num_threads() } else { 1 };
    let (stage, tolls) = (context.stage(total), scope.tolls(context)?);
    let (mut later, mut shelves) = (Shelves::<T>::new(budget), Shelves::new(budget));
    let mut doors = DoorValues::hopeless(budget);
    for open in 0..=kinds {
        let layout = Layout::new(open, rows);
        let widths: Vec<_> =
            (0..rows).map(|wasted| layout.len(wasted).div_ceil(V::LANES)).collect();
        let mut attempt = |later: &Shelves<'a, T>, shelves: &mut Shelves<'a, T>, threads| {
            let solver = SheetSolver {
                vectors,
                terrain: Terrain { graph, scope, tolls: &tolls, layout: &layout },
                lanes: &Lanes::new(open, rows - 1, V::LANES, budget)?,
                widths: &widths,
                later,
                later_layout: &Layout::new(open.saturating_sub(1), rows),
                stage: &stage,
                work: sheet_work(graph.len(), open, scope.spare),
            };
            if open < kinds {
                return solve_tier(&solver, open, shelves, threads, budget);
            }
            doors = DoorValues::hopeless(budget);
            let (mut scratch, mut shelf) = (
                Scratch::new(solver.terrain.graph.len(), open, solver.lanes.sets.len(), budget)?,
                Shelf::new(budget),
            );
            solve_sheet(&solver, Mask32::EMPTY, &mut scratch, &mut shelf, Some(&mut doors))
        };
        if unless_over_budget(attempt(&later, &mut shelves, threads))?.is_none() {
            shelves = Shelves::new(budget);
            later.release_spare();
            attempt(&later, &mut shelves, 1)?;
        }
        std::mem::swap(&mut later, &mut shelves);
    }
    Ok(doors)
}

fn solve_tier<'a, T: Lane, V: Vectors<T>>(
    solver: &SheetSolver<'a, '_, T, V>,
    open: usize,
    Shelves { shelves, labels }: &mut Shelves<'a, T>,
    threads: usize,
    budget: &'a Budget,
) -> Result<(), SolveError> {
    let scope = solver.terrain.scope;
    labels.resize(sheets(scope.kinds(), open) as usize, Label::default())?;
    shelves.resize_with(threads, || Shelf::new(budget));
    let sets = scope.root.belief.unknown.subsets_of_size(scope.kinds() - open);
    let queue = Mutex::new(sets.zip(labels.iter_mut()));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    // Each thread's scratch is held to the end, so that several never fit where one would not.
    let worker = |(index, shelf): (usize, &mut Shelf<'a, T>)| {
        shelf.clear();
        let mut scratch =
            Scratch::new(solver.terrain.graph.len(), open, solver.lanes.sets.len(), budget)?;
        while let Some((learnt, label)) = next() {
            *label = Label {
                shelf: index,
                stored_at: shelf.stored_at.len(),
                values: shelf.values.len(),
            };
            solve_sheet(solver, learnt, &mut scratch, shelf, None)
                .inspect_err(|_| while next().is_some() {})?;
        }
        Ok(scratch)
    };
    let scratches: Result<Vec<_>, _> = if threads > 1 {
        shelves.par_iter_mut().enumerate().map(worker).collect()
    } else {
        shelves.iter_mut().enumerate().map(worker).collect()
    };
    scratches.map(drop)
}

#[inline(never)]
fn solve_sheet<'a, T: Lane, V: Vectors<T>>(
    solver: &SheetSolver<'a, '_, T, V>,
    learnt: Mask32,
    scratch: &mut Scratch<'a, T, V>,
    shelf: &mut Shelf<'a, T>,
    doors: Option<&mut DoorValues<'a>>,
) -> Result<(), SolveError> {
    solver.vectors.enable(
        #[inline(always)]
        || solver.solve(learnt, scratch, shelf, doors),
    )
}
