use super::*;

const SECOND: Duration = Duration::from_secs(1);
const AWAKE: Usage =
    Usage { cpu_time: Duration::ZERO, largest_peak: 0, held_together: 0, is_awake: true };
const ASLEEP: Usage = Usage { is_awake: false, ..AWAKE };

/// The first of 1,000 looks, `gap` apart and each seeing `usage`, at which the run is stopped.
fn stopped(limits: &Limits, gap: Duration, usage: Option<Usage>) -> Option<(u32, Ending)> {
    let mut meter = Meter::start(0, limits);
    (1..=1000).find_map(|look| Some((look, meter.record(gap * look, usage)?)))
}

#[test]
fn waiting_for_a_core_is_not_sleep() {
    let limits = Limits::new().cpu_time(SECOND);
    assert_eq!(stopped(&limits, SECOND, Some(AWAKE)), None);
    let slept = Ending::WallClockLimit(2 * SECOND);
    assert_eq!(stopped(&limits, LONGEST_GAP, Some(ASLEEP)), Some((200, slept)));
    assert_eq!(stopped(&limits, 60 * SECOND, Some(ASLEEP)), Some((40, slept)));
    assert_eq!(stopped(&limits, SECOND, None), Some((4, Ending::WallClockLimit(4 * SECOND))));
}

#[test]
fn a_given_wall_clock_limit_counts_everything() {
    let limits = Limits::new().cpu_time(SECOND).wall_clock(5 * SECOND);
    for usage in [Some(AWAKE), Some(ASLEEP), None] {
        let expected = Some((500, Ending::WallClockLimit(5 * SECOND)));
        assert_eq!(stopped(&limits, LONGEST_GAP, usage), expected);
        assert_eq!(stopped(&Limits::new(), SECOND, usage), None);
    }
}

#[test]
fn a_limit_may_be_reached_but_not_passed() {
    let limits = Limits::new().cpu_time(SECOND).memory(100);
    let full = Usage { cpu_time: SECOND, largest_peak: 100, held_together: 100, ..AWAKE };
    let after = |usage| stopped(&limits, SECOND, Some(usage));
    assert_eq!(after(full), None);
    let cpu_time = SECOND + Duration::from_nanos(1);
    assert_eq!(after(Usage { cpu_time, ..full }), Some((1, Ending::CpuLimit(SECOND))));
    assert_eq!(after(Usage { largest_peak: 101, ..full }), Some((1, Ending::MemoryLimit(100))));
    assert_eq!(after(Usage { held_together: 101, ..full }), Some((2, Ending::MemoryLimit(100))));
}
