//! What a solution may do besides solving: use files, recurse deeply, spin, or err at random.

use std::fs;
use std::hint::black_box;
use std::io::{read_to_string, stdin};

pub(super) fn run(habit: &str, solve: impl Fn(&str) -> String) {
    let input = match habit {
        "named-files" => fs::read_to_string("maze.in").unwrap_or_default(),
        "reads-a-file" => fs::read_to_string("input.txt").unwrap(),
        _ => read_to_string(stdin()).unwrap(),
    };
    let header: Vec<usize> =
        input.split_whitespace().take(2).map(|word| word.parse().unwrap()).collect();
    let mut output = if input.is_empty() { String::new() } else { solve(&input) };
    match habit {
        "named-files" => return fs::write("maze.out", output).unwrap(),
        "writes-a-file" => return fs::write("answer.dat", output).unwrap(),
        #[cfg(unix)]
        "seeks" => {
            let start = rustix::fs::SeekFrom::Start(0);
            rustix::fs::seek(stdin(), start).unwrap();
            assert_eq!(read_to_string(stdin()).unwrap(), input);
        }
        "deep-stack" => descend(64),
        "tight-arrays" => assert!(header[0] <= 25 || header[1] <= 29),
        "holds-100-mib" => drop(black_box(vec![1_u8; 100 << 20])),
        "holds-400-mib" => drop(black_box(vec![1_u8; 400 << 20])),
        "unsound" => eprintln!("mine.cpp:7:9: runtime error: signed integer overflow"),
        "spins" => spin(),
        "spins-on-12-bags" | "spins-on-12-columns" if header[1] >= 12 => spin(),
        "spins-on-4-bags" if header[1] >= 4 => spin(),
        // Past a limit of 0.1 s, but not by a clear margin.
        #[cfg(target_os = "linux")]
        "spins-on-4-bags" if header[1] >= 2 => while cpu_hundredths() < 13 {},
        "crashes-on-21-bags" => assert!(header[1] < 21),
        "never-the-same" => output = format!("{}\n", std::process::id()),
        "one-line" => output = output.replace('\n', " "),
        "silent" => output.clear(),
        _ => {}
    }
    print!("{output}");
}

fn descend(mebibytes: usize) {
    let mut frame = [1_u8; 1 << 20];
    black_box(&mut frame);
    if mebibytes > 1 {
        descend(mebibytes - 1);
    }
    black_box(&frame);
}

/// This process's user and system time, which the machine's load does not stretch.
#[cfg(target_os = "linux")]
fn cpu_hundredths() -> u64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = stat.rsplit_once(") ").unwrap().1;
    after_name.split(' ').skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

fn spin() -> ! {
    loop {
        std::hint::spin_loop();
    }
}
