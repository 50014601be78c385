//! The rows of a game: how many there are, their order, and the moves between them.
//!
//! A row is a set of outer bags. [Equal bags](crate::fast::equal_bags) are taken in order, so a row
//! is told by how many it has of each run. Those counts are the digits of its *number*. With the runs
//! `c | b b | a a a`, the digits are worth 1, 2 and 6, and the row `b a a` has the number 14. With no
//! equal bags every digit is a bit, and the number is the set itself.

use std::ops::Range;

use state_encoding::{Mask32, MixedDigits, MixedRadix};

use super::INNER_BAGS;
use crate::fast::remaining::Remaining;
use crate::fast::sets::{next_of_each_run, only};
use crate::numbers::MAX_BAGS;

/// A game's outer bags, counted from 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct OuterBags {
    pub(super) all: Mask32,
    /// Those that equal the outer bag before them.
    pub(super) repeats: Mask32,
}

impl OuterBags {
    pub(super) fn of(remaining: &Remaining) -> Self {
        let repeats = Mask32::from_bits(remaining.repeats.bits() >> INNER_BAGS).without(0);
        Self { all: (0..remaining.bags - INNER_BAGS).collect(), repeats }
    }

    fn runs(self) -> impl Iterator<Item = Range<usize>> {
        let starts = (self.all - self.repeats).members();
        starts.clone().zip(starts.skip(1).chain([self.all.len()])).map(|(start, end)| start..end)
    }

    /// How many rows have no bags, one bag, and so on.
    pub(super) fn rows_by_size(self) -> [usize; MAX_BAGS] {
        let mut rows = [0; MAX_BAGS];
        rows[0] = 1;
        for run in self.runs() {
            // A row has from none to all of this run, and its other bags from the runs before.
            for size in (0..=run.end).rev() {
                rows[size] = rows[size.saturating_sub(run.len())..=size].iter().sum();
            }
        }
        rows
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Row {
    pub(super) bags: Mask32,
    pub(super) number: u32,
}

impl Row {
    /// The two must have no bag in common.
    fn and(self, other: Self) -> Self {
        Self { bags: self.bags | other.bags, number: self.number + other.number }
    }
}

pub(super) struct Rows {
    outer: OuterBags,
    /// What taking each bag adds to a row's number.
    steps: [u32; MAX_BAGS],
    /// The runs are cut into an early and a late half, and a row is one row of each half. Two short
    /// lists thus stand for millions of rows.
    early_by_size: Vec<Vec<Row>>,
    late: Vec<Row>,
}

impl Rows {
    pub(super) fn new(outer: OuterBags) -> Self {
        let runs: Vec<_> = outer.runs().collect();
        let numbers = MixedRadix::new(runs.iter().map(|run| run.len() as u32 + 1))
            .expect("there are 2^23 rows at most");
        let mut steps = [0; MAX_BAGS];
        for (digit, run) in runs.iter().enumerate() {
            steps[run.clone()].fill(numbers.with(MixedDigits::ZERO, digit, 1).packed() as u32);
        }
        let rows_of = |runs: &[Range<usize>]| {
            let mut rows = vec![Row { bags: Mask32::EMPTY, number: 0 }];
            for run in runs {
                // The rows with one more bag of this run come straight after those with one fewer.
                let count = rows.len();
                for (fewer, bag) in run.clone().enumerate() {
                    let added = Row { bags: only(bag), number: steps[bag] };
                    (fewer * count..(fewer + 1) * count)
                        .for_each(|row| rows.push(rows[row].and(added)));
                }
            }
            rows
        };
        let (early, late) = runs.split_at(runs.len().div_ceil(2));
        let mut early_by_size = vec![Vec::new(); early.last().map_or(0, |run| run.end) + 1];
        rows_of(early).into_iter().for_each(|row| early_by_size[row.bags.len()].push(row));
        Self { outer, steps, early_by_size, late: rows_of(late) }
    }

    /// The number of the row that has just this bag, which must be the first of its run.
    pub(super) fn only(&self, bag: usize) -> u32 {
        self.steps[bag]
    }

    /// The numbers of the rows that have one bag more.
    #[inline(always)]
    pub(super) fn successors(&self, row: Row) -> impl Iterator<Item = u32> {
        let moves = next_of_each_run(self.outer.all - row.bags, self.outer.repeats);
        moves.members().map(move |bag| row.number + self.steps[bag])
    }
}

/// Hands out the rows by falling size, and within a size by rising number.
pub(super) struct Queue<'a> {
    rows: &'a Rows,
    /// The sizes, and for each the late halves, that have not been listed yet.
    unlisted: Box<dyn Iterator<Item = (usize, Row)> + 'a>,
    listed: Vec<Row>,
    /// How many of the listed rows were handed out last.
    taken: usize,
}

impl<'a> Queue<'a> {
    pub(super) fn new(rows: &'a Rows) -> Self {
        let sizes = (0..=rows.outer.all.len()).rev();
        let unlisted = sizes.flat_map(|size| rows.late.iter().map(move |&late| (size, late)));
        Self { rows, unlisted: Box::new(unlisted), listed: Vec::new(), taken: 0 }
    }

    /// Up to `most` rows, none of which reads another.
    pub(super) fn take(&mut self, most: usize) -> Option<&[Row]> {
        self.listed.drain(..self.taken);
        while self.listed.len() < most
            && let Some((size, late)) = self.unlisted.next()
        {
            let early_size = size.checked_sub(late.bags.len());
            if let Some(early) = early_size.and_then(|size| self.rows.early_by_size.get(size)) {
                self.listed.extend(early.iter().map(|early| early.and(late)));
            }
        }
        let listed = &self.listed[..most.min(self.listed.len())];
        let (first, size) = listed.first().map(|first| (first.number, first.bags.len()))?;
        // Where a size ends, the lanes that are left take rows that read only those before `first`.
        let is_ready = |&&row: &&Row| {
            row.bags.len() + 1 == size && self.rows.successors(row).all(|next| next < first)
        };
        let of_size = listed.partition_point(|row| row.bags.len() == size);
        self.taken = of_size + listed[of_size..].iter().take_while(is_ready).count();
        Some(&listed[..self.taken])
    }
}
