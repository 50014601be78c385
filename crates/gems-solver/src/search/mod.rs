//! A search that goes before the table, and gives up after a small share of the table's cost.
//!
//! The table takes as long on a game that one player sweeps as on a close one. But to prove a
//! sweep, one line of play is enough. In the terms of [`move_values`](crate::move_values), ask only
//! whether the mover can keep what he concedes within a `limit`:
//!
//! ```text
//! can_hold(set, limit):
//!     if left[set] <= limit:  yes
//!     for each bag not in set:
//!         next = set with bag
//!         if the bag makes a stone, and can_hold(next, limit):              yes
//!         if it makes none, and not can_hold(next, left[set] - limit - 1):  yes
//!     no
//! ```
//!
//! The first move that holds ends the loop, and that is all the saving. Four things add to it.
//!
//! 1. **Likely moves first**: see [`moves`].
//! 2. **A bound, not yes or no.** A yes tells the most that the mover concedes, and a no the least.
//!    That is often far past the limit, so few questions pin the value down.
//! 3. **A memo** keeps the bounds of sets, since many orders of moves lead to each.
//! 4. **An allowance.** A close game would need millions of steps, far more than its table costs.
//!    When the steps run out there is no answer, never a wrong one.

mod bounded;
mod moves;

pub(crate) use bounded::Search;
