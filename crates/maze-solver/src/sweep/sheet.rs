//! The values for one set of harmless kinds.
//!
//! For each health from 1 up, every place gets a row. A region's row is the value of being in it,
//! and a trap's is the value of stepping onto it. That step is worth the trap's region in the sheet
//! where its kind is harmless, plus its best neighbour with one health less and the kind harmful.
//! A region is worth its best trap. Nothing depends on its own health, so one pass is enough.

use state_encoding::{Mask32, PowerSet, Table};

use super::lanes::{CHUNK, Chunk, Lanes, NONE_HARMFUL, Turns};
use super::places::{OUT, Places, Trap};
use super::{Entries, Lane};
use crate::belief::{Belief, State, Weight};
use crate::budget::{Budget, Buffer, Lease};
use crate::error::SolveError;
use crate::graph::{Graph, table};
use crate::position::Node;
use crate::progress::{Stage, Work};

/// The rows of the kept regions: all that the sheets with one harmless kind fewer will read.
pub(super) struct Sheet<'a, T> {
    kept_of: Buffer<'a, u32>,
    /// For each health from 1 up, where its rows start and how long each is.
    blocks: Buffer<'a, (usize, usize)>,
    values: Buffer<'a, T>,
}

impl<T> Sheet<'_, T> {
    #[inline]
    fn row(&self, node: Node, health: usize) -> &[T] {
        let (start, len) = self.blocks[health - 1];
        &self.values[start + self.kept_of[node.index()] as usize * len..][..len]
    }
}

/// What the sheets with the same number of harmless kinds share.
pub(super) struct Tier<'a, 'b, T> {
    pub(super) graph: &'a Graph<'a>,
    pub(super) budget: &'a Budget,
    pub(super) root: State,
    pub(super) lanes: &'b Lanes<'a>,
    /// The sheets with one more harmless kind, by the rank of that set among the root's unknown kinds.
    pub(super) later: &'b [Option<Sheet<'a, T>>],
    pub(super) stage: &'b Stage<'b>,
    /// The work to report for each health of each sheet.
    pub(super) work: Work,
    pub(super) past_exit: bool,
}

/// One thread's working space.
pub(super) struct Scratch<'a, T> {
    places: Places<'a>,
    /// The rows at this health, and at one less.
    rows: Buffer<'a, Chunk<T>>,
    weaker: Buffer<'a, Chunk<T>>,
    /// A trap's own row, and the best of its neighbours' at one health less.
    entering: Buffer<'a, Chunk<T>>,
    standing: Buffer<'a, Chunk<T>>,
}

impl<'a, T> Scratch<'a, T> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        Self {
            places: Places::new(budget),
            rows: budget.buffer(),
            weaker: budget.buffer(),
            entering: budget.buffer(),
            standing: budget.buffer(),
        }
    }
}

/// For each open kind: where its lanes go, and the sheet in which it is harmless.
type Discovery<'a, 'b, T> = Option<(&'b Turns<'a>, &'b Sheet<'a, T>)>;

impl<'a, T: Lane> Tier<'a, '_, T> {
    /// The sheet with the `learnt` kinds harmless. `entries`, if given, gets the value of stepping
    /// onto each trap with no kind found harmful.
    #[inline(always)]
    pub(super) fn solve(
        &self,
        learnt: Mask32,
        scratch: &mut Scratch<'a, T>,
        mut entries: Option<&mut Entries<'a>>,
    ) -> Result<Sheet<'a, T>, SolveError> {
        let most_health = usize::from(self.root.health);
        let mut sheet = Sheet {
            kept_of: self.budget.filled(self.graph.len(), 0)?,
            blocks: self.budget.buffer(),
            values: self.budget.buffer(),
        };
        scratch.places.find(self.graph, self.root, self.past_exit, learnt, &mut sheet.kept_of)?;
        sheet.blocks.reserve(most_health)?;
        sheet.values.reserve(
            (0..most_health)
                .map(|lost| scratch.places.within(lost).kept * self.lanes.len(lost))
                .sum(),
        )?;

        let open = self.root.belief.unknown - learnt;
        let (masses, _lease) = self.masses(open)?;
        let mut discoveries: [Discovery<'a, '_, T>; Mask32::CAPACITY] = [None; _];
        for (kind, turns) in open.members().zip(&self.lanes.turns) {
            let rank = learnt.with(kind).compress(self.root.belief.unknown).rank();
            discoveries[kind] = self.later[rank as usize].as_ref().map(|sheet| (turns, sheet));
        }

        let Scratch { places, rows, weaker, entering, standing } = scratch;
        let mut weaker_width = 0;
        for health in 1..=most_health {
            let lost = most_health - health;
            let (reach, len) = (places.within(lost), self.lanes.len(lost));
            let width = len.div_ceil(CHUNK);
            std::mem::swap(rows, weaker);
            rows.clear();
            rows.resize(reach.places * width, Chunk::default())?;
            entering.resize(width, Chunk::default())?;
            standing.resize(weaker_width, Chunk::default())?;
            let out = &mut row_mut(rows, OUT, width).as_flattened_mut()[NONE_HARMFUL..len];
            out.iter_mut()
                .zip(self.lanes.sets.iter())
                .for_each(|(lane, &set)| *lane = T::narrow(masses[set]));

            for trap in &places.traps[..reach.traps] {
                stand(trap, weaker, standing);
                match discoveries[self.graph.kind(trap.node)] {
                    Some((turns, later)) => {
                        gather(
                            entering,
                            &turns.harmless,
                            later.row(trap.node, health),
                            |_, value| value,
                        );
                        gather(entering, &turns.harmful, standing.as_flattened(), T::plus);
                    }
                    None if health == 1 => continue,
                    None => entering.copy_from_slice(&standing[..width]),
                }
                row_mut(rows, trap.place, width).copy_from_slice(entering);
                for &region in
                    trap.regions().iter().filter(|&&region| (region as usize) < reach.places)
                {
                    raise(row_mut(rows, region, width), entering);
                }
            }

            sheet.blocks.push((sheet.values.len(), len))?;
            for &region in &places.kept[..reach.kept] {
                sheet
                    .values
                    .extend_from_slice(&row_mut(rows, region, width).as_flattened()[..len])?;
            }
            if let Some(entries) = entries.as_deref_mut() {
                entries.add_health(rows.chunks(width).map(|row| row[0][NONE_HARMFUL].into()))?;
            }
            weaker_width = width;
            self.stage.advance(self.work)?;
        }
        if let Some(entries) = entries {
            entries.set_places(&places.of_node)?;
        }
        Ok(sheet)
    }

    /// For each set of `open` kinds, the weight of the worlds in which at least those are harmful.
    #[inline(always)]
    fn masses(&self, open: Mask32) -> Result<(Table<PowerSet, Weight>, Lease<'a>), SolveError> {
        let (mut masses, lease) = table(open.len(), 0, self.budget)?;
        let worlds = Belief { unknown: open, ..self.root.belief }.worlds();
        masses
            .values_mut()
            .iter_mut()
            .zip(worlds)
            .for_each(|(mass, world)| *mass = self.graph.weights()[world]);
        masses.sum_supersets();
        Ok((masses, lease))
    }
}

#[inline(always)]
fn row_mut<T>(rows: &mut [Chunk<T>], place: u32, width: usize) -> &mut [Chunk<T>] {
    &mut rows[place as usize * width..][..width]
}

/// Sets `standing` to the best of the trap's neighbours. At the lowest health both are empty.
#[inline(always)]
fn stand<T: Lane>(trap: &Trap, weaker: &[Chunk<T>], standing: &mut [Chunk<T>]) {
    let width = standing.len();
    if width > 0 {
        standing.fill(Chunk::default());
        for &place in trap.links() {
            raise(standing, &weaker[place as usize * width..][..width]);
        }
    }
}

#[inline(always)]
fn raise<T: Lane>(row: &mut [Chunk<T>], other: &[Chunk<T>]) {
    for (chunk, other) in row.iter_mut().zip(other) {
        *chunk = std::array::from_fn(|lane| chunk[lane].max(other[lane]));
    }
}

/// Merges `from[lanes[i]]` into lane `i`. Only padding points past the end.
#[inline(always)]
fn gather<T: Lane>(row: &mut [Chunk<T>], lanes: &[u32], from: &[T], merge: impl Fn(T, T) -> T) {
    let Some(last) = from.len().checked_sub(1) else { return };
    for (chunk, lanes) in row.iter_mut().zip(lanes.as_chunks::<CHUNK>().0) {
        for (value, &lane) in chunk.iter_mut().zip(lanes) {
            *value = merge(*value, from[last.min(lane as usize)]);
        }
    }
}
