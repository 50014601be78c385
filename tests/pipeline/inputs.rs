//! One snapshot for each file in `tests/inputs`. Its folder says which commands run on it, and its
//! name starts with the problem.

use std::fs;

use libtest_mimic::Trial;

use crate::desk::{Desk, root, snapshots, stems};
use crate::trial;

const FOLDERS: [(&str, &[&str]); 6] = [
    ("answers", &["solve", "solve --json"]),
    ("as-typed", &["solve"]),
    ("explained", &["solve", "solve --exact", "explain", "explain --json"]),
    ("refused", &["solve"]),
    ("validated", &["validate"]),
    ("warned", &["solve"]),
];

pub(crate) fn trials() -> Vec<Trial> {
    let mut trials = vec![trial("inputs::every_folder_is_known", every_folder_is_known)];
    for (folder, commands) in FOLDERS {
        let names = stems(&root().join("tests/inputs").join(folder), "in");
        trials.extend(names.iter().cloned().map(|name| {
            trial(format!("inputs::{folder}::{name}"), move || snapshot(folder, &name, commands))
        }));
        trials.push(trial(
            format!("inputs::{folder}::no_snapshot_has_lost_its_input"),
            move || {
                let orphans: Vec<_> = stems(&snapshots(folder), "snap")
                    .into_iter()
                    .filter(|name| !names.contains(name))
                    .collect();
                assert!(
                    orphans.is_empty(),
                    "delete these snapshots, or bring back their inputs: {orphans:?}"
                );
            },
        ));
    }
    trials
}

fn snapshot(folder: &str, name: &str, commands: &[&str]) {
    let (file, problem) = (format!("{name}.in"), name.split('-').next().unwrap());
    let mut desk = Desk::new();
    desk.file(&file, fs::read(root().join("tests/inputs").join(folder).join(&file)).unwrap());
    for command in commands {
        let (command, flags) = command.split_at(command.find(' ').unwrap_or(command.len()));
        let draws = (command, flags, problem) == ("explain", "", "maze");
        desk.run(&format!(
            "{command} {problem} {file}{flags}{}",
            if draws { " --svg policy.svg" } else { "" }
        ));
        if draws {
            desk.show("policy.svg");
        }
    }
    desk.assert_snapshot(folder, name);
}

/// A file in any other place would be passed over in silence.
fn every_folder_is_known() {
    for parent in ["tests/inputs", "tests/snapshots"] {
        for entry in fs::read_dir(root().join(parent)).unwrap() {
            let name = entry.unwrap().file_name();
            let is_known =
                FOLDERS.iter().any(|(folder, _)| name == *folder) || name == crate::script::GROUP;
            assert!(
                is_known || name.to_string_lossy().starts_with('.'),
                "no test reads {parent}/{name:?}"
            );
        }
    }
}
