//! Solves every state of knowledge at once, in vectors. Its cost does not depend on the weights,
//! so it suits dense maps, where the search's bounds prune little.
//!
//! Where the player can walk for free depends only on which kinds are harmless. So the graph is
//! merged once for each set of harmless kinds, a *sheet*, and the sets of harmful kinds lie side by
//! side in the lanes of a row. A sheet needs only the sheets with one more harmless kind: threads
//! share the sheets of one size, and only two sizes are ever in memory.

mod lanes;
mod places;
mod sheet;

use std::sync::{Mutex, PoisonError};

use pulp::{Arch, Simd, WithSimd};
use rayon::prelude::*;
use state_encoding::{Combinations, Mask32, StateSpace};

use crate::belief::{Health, State, Weight};
use crate::budget::{Budget, Buffer};
use crate::error::SolveError;
use crate::graph::Graph;
use crate::position::{Node, Place};
use crate::progress::{Callback, Stage, Work};
use lanes::Lanes;
use sheet::{Scratch, Sheet, Tier};

/// A weight in a row. 32 bits, when they hold the total, halve the memory and the time.
trait Lane: Copy + Default + Ord + Send + Sync + Into<Weight> {
    fn narrow(weight: Weight) -> Self;
    /// Only padding can wrap.
    fn plus(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            #[inline(always)]
            fn narrow(weight: Weight) -> Self {
                weight as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }
        }
    )*};
}

lanes!(u32, u64);

fn sheets(kinds: usize, open: usize) -> u64 {
    Combinations::<u32>::new(kinds, open).map_or(0, |sets| sets.len() as u64)
}

/// The work of one sheet, if every node is in reach.
fn sheet_work(nodes: usize, open: usize, health: Health) -> Work {
    const MERGE_WORK: Work = 20;
    const ROW_WORK: Work = 8;
    let health = usize::from(health);
    let growing = health.min(open);
    let lanes: usize = (0..growing).map(|lost| lanes::count(open, lost)).sum::<usize>()
        + (health - growing) * lanes::count(open, open);
    nodes as Work * (MERGE_WORK + health as Work * ROW_WORK + lanes as Work / 2)
}

/// The most work that a sweep can take.
pub(crate) fn work(nodes: usize, kinds: usize, health: Health) -> Work {
    (0..=kinds).map(|open| sheets(kinds, open) * sheet_work(nodes, open, health)).sum()
}

/// The least memory that a sweep can take.
pub(crate) fn least_bytes(nodes: usize, kinds: usize) -> u64 {
    sheets(kinds + 1, kinds.div_ceil(2)) * (nodes * size_of::<u32>()) as u64
}

/// The value of entering each place from the root's belief, at each health.
pub(crate) struct Entries<'a> {
    places: Buffer<'a, Place>,
    starts: Buffer<'a, usize>,
    values: Buffer<'a, Weight>,
}

impl Entries<'_> {
    /// `node` must be one that the player can step onto with `health`.
    pub(crate) fn get(&self, node: Node, health: Health) -> Weight {
        self.values[self.starts[usize::from(health) - 1] + self.places[node.index()] as usize]
    }

    fn add_health(&mut self, mut values: impl Iterator<Item = Weight>) -> Result<(), SolveError> {
        self.starts.push(self.values.len())?;
        values.try_for_each(|value| self.values.push(value))
    }

    fn set_places(&mut self, places: &[Place]) -> Result<(), SolveError> {
        self.places.extend_from_slice(places)
    }
}

pub(crate) struct Sweep<'a> {
    pub(crate) graph: &'a Graph<'a>,
    pub(crate) budget: &'a Budget,
    pub(crate) callback: Option<Callback<'a>>,
    pub(crate) arch: Arch,
    pub(crate) threaded: bool,
    pub(crate) past_exit: bool,
}

impl<'a> Sweep<'a> {
    /// The value of `root`, which is alive and not at the exit, and of each first discovery.
    pub(crate) fn run(&self, root: State) -> Result<Entries<'a>, SolveError> {
        let narrow = u32::try_from(self.graph.weight_of(root.belief)).is_ok();
        if narrow { self.entries::<u32>(root) } else { self.entries::<u64>(root) }
    }

    fn entries<T: Lane>(&self, root: State) -> Result<Entries<'a>, SolveError> {
        let Self { graph, budget, .. } = *self;
        let kinds = root.belief.unknown.len();
        let stage = Stage::new(self.callback, work(graph.len(), kinds, root.health));
        let mut entries =
            Entries { places: budget.buffer(), starts: budget.buffer(), values: budget.buffer() };
        let mut later = budget.buffer::<Option<Sheet<'a, T>>>();
        for open in 0..=kinds {
            let lanes = Lanes::new(open, usize::from(root.health) - 1, budget)?;
            let work = sheet_work(graph.len(), open, root.health) / Work::from(root.health);
            let tier = Tier {
                graph,
                budget,
                root,
                lanes: &lanes,
                later: &later,
                stage: &stage,
                work,
                past_exit: self.past_exit,
            };
            if open == kinds {
                self.arch.dispatch(Job {
                    tier: &tier,
                    learnt: Mask32::EMPTY,
                    scratch: &mut Scratch::new(budget),
                    entries: Some(&mut entries),
                })?;
            } else {
                later = self.solve_tier(&tier, kinds - open)?;
            }
        }
        Ok(entries)
    }

    fn solve_tier<T: Lane>(
        &self,
        tier: &Tier<'a, '_, T>,
        learnt: usize,
    ) -> Result<Buffer<'a, Option<Sheet<'a, T>>>, SolveError> {
        let sets = tier.root.belief.unknown.subsets_of_size(learnt);
        let mut sheets = self.budget.buffer();
        sets.clone().try_for_each(|_| sheets.push(None))?;
        let queue = Mutex::new(sets.zip(sheets.iter_mut()));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let worker = |_| {
            let mut scratch = Scratch::new(self.budget);
            while let Some((learnt, sheet)) = next() {
                *sheet = Some(self.arch.dispatch(Job {
                    tier,
                    learnt,
                    scratch: &mut scratch,
                    entries: None,
                })?);
            }
            Ok(())
        };
        if self.threaded {
            (0..rayon::current_num_threads()).into_par_iter().try_for_each(worker)?
        } else {
            worker(0)?
        }
        Ok(sheets)
    }
}

/// One sheet, compiled once for each instruction set.
struct Job<'a, 'b, T> {
    tier: &'b Tier<'a, 'b, T>,
    learnt: Mask32,
    scratch: &'b mut Scratch<'a, T>,
    entries: Option<&'b mut Entries<'a>>,
}

impl<'a, T: Lane> WithSimd for Job<'a, '_, T> {
    type Output = Result<Sheet<'a, T>, SolveError>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Self::Output {
        self.tier.solve(self.learnt, self.scratch, self.entries)
    }
}
