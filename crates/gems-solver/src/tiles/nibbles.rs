//! The form for up to 15 stones: a set is one byte, `left << 4 | conceded`.
//!
//! Add `0x80 - (left << 4)` to the byte of the next set. The low half stays what that set concedes,
//! and the top bit says what kind of move it was:
//!
//! ```text
//! a quiet move        1000 cccc
//! one stone           0111 cccc
//! eight stones        0000 cccc
//! ```
//!
//! The best quiet move is the one after which the other player concedes most: the greatest byte.
//! The best move that makes a stone is the least byte, once the three middle bits are cleared.

use super::form::Form;
use super::units::lane_of;
use crate::move_values::Stones;
use crate::remaining::Remaining;
use crate::vector::{Instructions, Lane};

const LOW_HALF: u8 = 0x0F;
const QUIET: u8 = 0x80;

#[derive(Debug, Clone, Copy)]
pub(super) struct Nibbles;

impl Nibbles {
    pub(super) fn can_hold(remaining: &Remaining) -> bool {
        remaining.stones <= LOW_HALF.into() && remaining.most_stones_a_move() <= (QUIET >> 4).into()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Best<V> {
    /// `left << 4`.
    high_half: V,
    greatest: V,
    least: V,
}

#[inline(always)]
fn splat<I: Instructions<u8>>(cpu: I, byte: u8) -> I::Vector {
    cpu.splat(byte.repeated())
}

impl<I: Instructions<u8>> Form<u8, I> for Nibbles {
    type Values = [I::Vector; 1];
    type Best = Best<I::Vector>;

    #[inline(always)]
    fn start(cpu: I, left: I::Vector) -> Self::Best {
        Best { high_half: cpu.shift_left(left, 4), greatest: splat(cpu, 0), least: left }
    }

    #[inline(always)]
    fn resume(cpu: I, [byte]: Self::Values) -> Self::Best {
        let high_half = cpu.and(byte, splat(cpu, !LOW_HALF));
        Best { high_half, greatest: splat(cpu, 0), least: cpu.and(byte, splat(cpu, LOW_HALF)) }
    }

    #[inline(always)]
    fn consider(cpu: I, best: &mut Self::Best, &[next]: &Self::Values) {
        let byte = cpu.add(cpu.sub(splat(cpu, QUIET), best.high_half), next);
        best.greatest = cpu.max(best.greatest, byte);
        best.least = cpu.min(best.least, cpu.and(byte, splat(cpu, QUIET | LOW_HALF)));
    }

    #[inline(always)]
    fn finish(cpu: I, best: Self::Best) -> Self::Values {
        // If no move was quiet, this comes to more than the stones left, and so is not taken.
        let left = cpu.shift_right(best.high_half, 4);
        let by_quiet_move = cpu.sub(cpu.add(left, splat(cpu, QUIET)), best.greatest);
        [cpu.add(best.high_half, cpu.min(best.least, by_quiet_move))]
    }

    fn conceded([bytes]: &Self::Values, lane: usize) -> Stones {
        lane_of::<u8, _>(bytes, lane) & Stones::from(LOW_HALF)
    }
}
