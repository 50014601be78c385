//! Gems Fight, by a table over the sets of bags that remain.
//!
//! The cooker depends only on that set, and so does `left`, the number of stones still to be made.
//! Let `lost` be how many of those the player to move cannot keep from the other. A move that makes
//! a stone keeps the turn, so it loses what the smaller set loses. Any other move hands the smaller
//! set over, and loses what the other player keeps there.
//!
//! The table is laid out so that the compiler can try one bag on many sets at once:
//!
//! 1. The first five bags choose a set's lane, the next eight its row, and the rest its block.
//! 2. The lanes of one block depend on each other, so a lane with k bags runs k steps late: at step
//!    t it holds block t - k. Then no lane needs another of the same step, and emptying a given bag
//!    always leads the same distance back in the table.

use std::array::from_fn;
use std::io::{read_to_string, stdin};
use std::ops::{Add, BitOr, Not, Sub};

const LANE_BAGS: usize = 5;
const LANES: usize = 1 << LANE_BAGS;
const MOST_ROW_BAGS: usize = 8;

/// A number of stones: a byte if that is enough, since twice as many fit in a vector.
trait Count:
    Copy
    + Default
    + Ord
    + Into<i32>
    + TryFrom<usize>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
}
impl Count for u8 {}
impl Count for u16 {}

#[derive(Default)]
struct Table<T> {
    left: Vec<T>,
    lost: Vec<T>,
}

impl<T: Count> Table<T> {
    /// Tries a bag on the `len` sets from `start`. It leads `back` places back, and is not there to
    /// be emptied in the lanes where `absent` is all ones.
    fn try_bag(&mut self, start: usize, len: usize, back: usize, absent: &[T; LANES]) {
        let (earlier, lost) = self.lost.split_at_mut(start);
        let (next_left, next_lost) = (&self.left[start - back..], &earlier[start - back..]);
        try_rows(&mut lost[..len], &self.left[start..], next_left, next_lost, absent);
    }

    /// `in_bag` has, for each colour, its gems in each bag. There are at least `LANE_BAGS` of those.
    fn lead(&mut self, bags: usize, melt: usize, in_bag: &[Vec<usize>]) -> i32 {
        let row_bags = bags.saturating_sub(LANE_BAGS).min(MOST_ROW_BAGS);
        let block_bags = bags.saturating_sub(LANE_BAGS + row_bags);
        let (block_len, blocks) = (LANES << row_bags, 1usize << block_bags);
        let colours: Vec<_> = in_bag.iter().map(|gems| Colour::new(gems, melt, row_bags)).collect();
        let absent_unless = |has: &dyn Fn(usize) -> bool| {
            from_fn(|lane| if has(lane) { T::default() } else { !T::default() })
        };
        let nowhere = absent_unless(&|_| true);

        // One spare row comes first, for the lanes that look back before the first step.
        for column in [&mut self.left, &mut self.lost] {
            column.clear();
            column.reserve_exact(LANES + (blocks + LANE_BAGS) * block_len);
            column.resize(LANES, T::default());
        }
        for step in 0..blocks + LANE_BAGS {
            // A lane that has not started, or has finished, does work that nobody reads.
            let block = from_fn(|late| step.wrapping_sub(late) % blocks);
            let start = self.left.len();
            self.left.resize(start + block_len, T::default());
            for colour in &colours {
                colour.add_left(&block, row_bags, &mut self.left[start..]);
            }
            self.lost.extend_from_slice(&self.left[start..]);

            for bag in (0..LANE_BAGS).map(|bag| 1 << bag).filter(|_| step > 0) {
                self.try_bag(
                    start,
                    block_len,
                    block_len + bag,
                    &absent_unless(&|lane| lane & bag != 0),
                );
            }
            for bag in (0..block_bags).map(|bag| 1 << bag).filter(|&bag| bag <= step) {
                if block.iter().any(|block| block & bag != 0) {
                    self.try_bag(
                        start,
                        block_len,
                        block_len * bag,
                        &absent_unless(&|lane| block[lane.count_ones() as usize] & bag != 0),
                    );
                }
            }
            // Once the rows before `row` are final, the last `bag` of them serve the next `bag`.
            for row in 1..1usize << row_bags {
                let bag = 1 << row.trailing_zeros();
                self.try_bag(start + row * LANES, bag * LANES, bag * LANES, &nowhere);
            }
        }
        let lane_bags = bags.min(LANE_BAGS);
        let all = (blocks + lane_bags) * block_len + (1 << lane_bags) - 1;
        self.left[all].into() - 2 * self.lost[all].into()
    }
}

/// Kept apart, so that the compiler sees a plain loop over slices that do not overlap.
#[inline(never)]
fn try_rows<T: Count>(
    lost: &mut [T],
    left: &[T],
    next_left: &[T],
    next_lost: &[T],
    absent: &[T; LANES],
) {
    let next = next_left.chunks_exact(LANES).zip(next_lost.chunks_exact(LANES));
    let these = lost.chunks_exact_mut(LANES).zip(left.chunks_exact(LANES));
    for ((lost, left), (next_left, next_lost)) in these.zip(next) {
        for lane in 0..LANES {
            let (after, given) = (next_left[lane], next_lost[lane]);
            let by_move = if after == left[lane] { after - given } else { given };
            lost[lane] = lost[lane].min(by_move | absent[lane]);
        }
    }
}

/// One colour's part in `left`.
struct Colour<'a, T> {
    in_bag: &'a [usize],
    in_lane: [usize; LANES],
    in_row: Vec<usize>,
    /// Its stones still to be made, by the number of its gems that remain.
    left: Vec<T>,
}

fn gems_in(set: usize, in_bag: &[usize]) -> usize {
    (0..set.checked_ilog2().map_or(0, |top| top as usize + 1))
        .map(|bag| (set >> bag & 1) * in_bag[bag])
        .sum()
}

impl<'a, T: Count> Colour<'a, T> {
    fn new(in_bag: &'a [usize], melt: usize, row_bags: usize) -> Self {
        let all: usize = in_bag.iter().sum();
        let left = |gems| T::try_from(all / melt - (all - gems) / melt).unwrap_or_default();
        let in_row = (0..1 << row_bags).map(|row| gems_in(row, &in_bag[LANE_BAGS..])).collect();
        let in_lane = from_fn(|lane| gems_in(lane, in_bag));
        Self { in_bag, in_lane, in_row, left: (0..=all).map(left).collect() }
    }

    #[inline(never)]
    fn add_left(&self, block: &[usize; LANE_BAGS + 1], row_bags: usize, left: &mut [T]) {
        let in_block = block.map(|block| gems_in(block, &self.in_bag[LANE_BAGS + row_bags..]));
        let outside_row: [usize; LANES] =
            from_fn(|lane| self.in_lane[lane] + in_block[lane.count_ones() as usize]);
        let by_gems: Vec<_> = (0..=self.in_row[self.in_row.len() - 1])
            .map(|gems| outside_row.map(|more| self.left[gems + more]))
            .collect();
        for (row, &gems) in left.chunks_exact_mut(LANES).zip(&self.in_row) {
            row.iter_mut().zip(&by_gems[gems]).for_each(|(left, &more)| *left = *left + more);
        }
    }
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap_or(0);
    let (mut narrow, mut wide) = (Table::<u8>::default(), Table::<u16>::default());
    loop {
        let (colours, bags, melt) = (next(), next(), next());
        if (colours, bags, melt) == (0, 0, 0) {
            break;
        }
        let mut in_bag = vec![vec![0; bags.max(LANE_BAGS)]; colours];
        for bag in 0..bags {
            (0..next()).for_each(|_| in_bag[next() - 1][bag] += 1);
        }
        // S is 0 only where there are no gems.
        let melt = melt.max(1);
        let stones: usize = in_bag.iter().map(|gems| gems.iter().sum::<usize>() / melt).sum();
        // A table is used again, since fresh memory is slow, but only one is held at a time.
        if stones <= u8::MAX.into() {
            wide = Table::default();
            println!("{}", narrow.lead(bags, melt, &in_bag));
        } else {
            narrow = Table::default();
            println!("{}", wide.lead(bags, melt, &in_bag));
        }
    }
}
