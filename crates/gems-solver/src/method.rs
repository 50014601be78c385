//! Picks the way to solve a position, and knows what each way costs.

use crate::progress::{Meter, work};
use crate::rest::{Rest, Solution};
use crate::small;
use crate::tiles::{self, Shape};
use crate::vector::{Kernel, with_isa};
use crate::workspace::{HUGE_PAGE, Workspace};
use crate::{Position, SolveError};

/// The thresholds, which tests lower so that small games take the large paths.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Method {
    pub(crate) kernel: Kernel,
    /// From this many bags on, the table is in tiles. At least [`tiles::INNER_BAGS`].
    pub(crate) tiled_bags: usize,
    /// From this many bags on, threads share one game.
    pub(crate) shared_bags: usize,
    /// A larger ring is packed, if the stones allow. A smaller one stays in the cache, where
    /// packing costs a tenth more.
    pub(crate) most_paired_bytes: u64,
    /// From this many bags on, rows are prefetched. Below it that costs more than it saves.
    pub(crate) uncached_bags: usize,
    /// How many tiles the threads share at once.
    pub(crate) wave: usize,
    /// From this much work on, threads share a batch of games.
    pub(crate) shared_work: u64,
}

impl Default for Method {
    fn default() -> Self {
        let kernel = Kernel::available().next().expect("the portable kernel runs anywhere");
        Self {
            kernel,
            tiled_bags: 13,
            shared_bags: 24,
            most_paired_bytes: HUGE_PAGE,
            uncached_bags: 29,
            wave: 128,
            shared_work: 1 << 22,
        }
    }
}

impl Method {
    pub(crate) fn bytes_needed(&self, position: &Position<'_>) -> u64 {
        let bags = position.bags_left().len();
        if bags < self.tiled_bags {
            return small::bytes_needed(bags);
        }
        let rest = Rest::of(position);
        if rest.stones == 0 { 0 } else { self.shape(&rest).bytes_needed() }
    }

    /// Only a game of `shared_bags` or more moves the meter: others end too soon to be worth it.
    pub(crate) fn solve(
        &self,
        position: &Position<'_>,
        workspace: &mut Workspace,
        meter: &Meter<'_>,
    ) -> Result<Solution, SolveError> {
        let bags = position.bags_left().len();
        if bags < self.tiled_bags {
            workspace.release();
            return Ok(small::solve(std::slice::from_ref(position), bags)?[0]);
        }
        let (rest, silent) = (&Rest::of(position), Meter::new(None, 0));
        let meter = if bags >= self.shared_bags { meter } else { &silent };
        if rest.stones == 0 {
            return meter.advance(work(bags)).map(|()| Solution::default());
        }
        let shape = self.shape(rest);
        with_isa!(self.kernel, |isa| if fits_bytes(rest) {
            tiles::solve::<u8, _>(isa, shape, rest, workspace, meter)
        } else {
            tiles::solve::<u16, _>(isa, shape, rest, workspace, meter)
        })
    }

    fn shape(&self, rest: &Rest) -> Shape {
        with_isa!(self.kernel, |isa| if fits_bytes(rest) {
            Shape::new::<u8, _>(isa, rest, self)
        } else {
            Shape::new::<u16, _>(isa, rest, self)
        })
    }
}

/// Whether a byte holds both the stones left and a colour's gems in the cooker.
fn fits_bytes(rest: &Rest) -> bool {
    u8::try_from(rest.stones).is_ok() && u8::try_from(rest.melt - 1).is_ok()
}
