//! `--max-memory`.

use libtest_mimic::Trial;

use crate::desk::{Desk, text, trials};
use crate::script::{ONE_IN_SIXTEEN, Script, run_all};

pub(crate) const SCRIPTS: &[Script] = &[("memory-budget", memory_budget)];

pub(crate) fn trials() -> Vec<Trial> {
    trials![sizes_are_powers_of_1000_or_of_1024]
}

fn memory_budget(desk: &mut Desk) {
    desk.file("games.in", format!("1 1 1\n1 1\n1 32 2\n{}0 0 0\n", "1 1\n".repeat(32)))
        .file("maze.in", ONE_IN_SIXTEEN);
    // What a large game needs depends on the width of the machine's vectors, so it is not shown.
    let refused = desk.output(&["solve", "gems", "games.in", "--max-memory=512MiB"]);
    assert!(
        refused.stdout.is_empty() && text(&refused.stderr).contains("case 2 needs 7"),
        "{refused:?}"
    );
    run_all(
        desk,
        [
            "solve gems games.in --max-memory 100",
            "explain gems games.in --max-memory 100",
            "solve maze maze.in --max-memory 100",
        ],
    );
}

fn sizes_are_powers_of_1000_or_of_1024() {
    let mut desk = Desk::new();
    desk.file("games.in", format!("1 32 2\n{}0 0 0\n", "1 1\n".repeat(32)));
    for (size, read_as) in [("100MiB", "100 MiB"), ("100M", "95 MiB"), ("0.1GB", "95 MiB")] {
        let output = desk.output(&["solve", "gems", "games.in", "--max-memory", size]);
        assert!(text(&output.stderr).ends_with(&format!("is {read_as}\n")), "{output:?}");
    }
}
