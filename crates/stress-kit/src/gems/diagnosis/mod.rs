//! How each mistake in a gems solution shows.

mod cases;
mod probing;
mod values;

use super::games::Games;
use crate::diagnosis::{Diagnosed, Suspect};

impl Diagnosed for Games {
    const SUSPECTS: &[Suspect<Self>] = &[
        cases::STOPS_EARLY,
        cases::STALE_STATE,
        values::COLOURS_AS_BITS,
        values::TOO_FEW_BITS,
        values::NO_SIGN,
        values::NEVER_NEGATIVE,
        values::NEVER_DECLINES,
        values::GREEDY,
    ];
}
