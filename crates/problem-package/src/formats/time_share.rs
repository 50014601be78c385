//! Shares a total among the tests' time limits, all in milliseconds.

/// Even a tiny test needs time for Java or Python to start.
const FLOORS: [u64; 6] = [1000, 900, 800, 700, 600, LOWEST_FLOOR];
const LOWEST_FLOOR: u64 = 500;
const ROUNDING: u64 = 50;

#[derive(Debug, Clone, Copy)]
pub(super) struct Claim {
    /// What the accepted solution is expected to take.
    pub(super) needed: u64,
    /// What the test would get if there were no total.
    pub(super) wanted: u64,
}

impl Claim {
    /// `percent` of the way from a quarter more than is needed to all that is wanted.
    fn time(self, floor: u64, percent: u64) -> u64 {
        let least = self.needed + self.needed / 4;
        let time = least + self.wanted.saturating_sub(least) * percent / 100;
        time.max(floor).next_multiple_of(ROUNDING)
    }
}

/// The small tests give up time first, so that the large keep theirs if they can. If nothing fits,
/// the error is the least total that would.
pub(super) fn share(claims: &[Claim], total: u64) -> Result<Vec<u64>, u64> {
    let times = |(floor, percent)| claims.iter().map(move |claim| claim.time(floor, percent));
    let lower_floors = FLOORS.into_iter().map(|floor| (floor, 100));
    let lower_margins = (0..100).rev().map(|percent| (LOWEST_FLOOR, percent));
    let mut offers = lower_floors.chain(lower_margins).map(times);
    match offers.find(|times| times.clone().sum::<u64>() <= total) {
        Some(times) => Ok(times.collect()),
        None => Err(times((LOWEST_FLOOR, 0)).sum()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_tests_yield_first_and_none_gets_less_than_it_needs() {
        let claims = [Claim { needed: 1, wanted: 100 }, Claim { needed: 4000, wanted: 10_000 }];
        assert_eq!(share(&claims, 60_000), Ok(vec![1000, 10_000]));
        assert_eq!(share(&claims, 11_000), Ok(vec![1000, 10_000]));
        assert_eq!(share(&claims, 10_999), Ok(vec![900, 10_000]));
        assert_eq!(share(&claims, 10_499), Ok(vec![500, 9950]));
        assert_eq!(share(&claims, 5500), Ok(vec![500, 5000]));
        assert_eq!(share(&claims, 5499), Err(5500));
    }
}
