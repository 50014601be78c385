//! A solution with the habit that its first argument names. The tests build it from this source.

use std::hint::black_box;
use std::io::{Read, Seek};
use std::time::Duration;
use std::{env, fs, io, process, thread};

fn recurse(kibibytes: usize) {
    let frame = black_box([1u8; 1024]);
    if kibibytes > 0 {
        recurse(kibibytes - 1);
    }
    black_box(&frame);
}

fn main() {
    let words: Vec<String> = env::args().collect();
    let number = || words[2].parse::<usize>().unwrap();
    let child = || process::Command::new(&words[0]).args(&words[2..]).spawn().unwrap();
    match words[1].as_str() {
        "seeks" => {
            let mut input = fs::File::open("/dev/stdin").unwrap();
            assert!(input.metadata().unwrap().is_file());
            input.seek(io::SeekFrom::End(-3)).unwrap();
            io::copy(&mut input, &mut io::stdout()).unwrap();
        }
        "recurses" => recurse(number()),
        "spins" => loop {
            black_box(());
        },
        "spins-in-a-thread" => thread::spawn(|| loop {}).join().unwrap(),
        "holds" => drop(black_box(vec![1u8; number() << 20])),
        "keeps" => {
            let _kept = black_box(vec![1u8; number() << 20]);
            thread::sleep(Duration::MAX);
        }
        "reserves" => drop(black_box(vec![0u8; number() << 20])),
        "waits-for" => drop(child().wait()),
        "waits-for-two" => drop([child(), child()].map(|mut child| child.wait())),
        "uses-files" => {
            let mut text = fs::read_to_string("task.in").unwrap_or_default();
            io::stdin().read_to_string(&mut text).unwrap();
            assert!(fs::metadata("task.out").is_err());
            fs::write("task.out", text).unwrap();
            print!("{}", env::current_dir().unwrap().display());
        }
        "fills-a-file" => drop(io::copy(&mut io::repeat(1), &mut fs::File::create("log").unwrap())),
        _ => process::exit(9),
    }
}
