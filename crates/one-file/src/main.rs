#![doc = include_str!("../README.md")]

mod error;
mod library;
mod modules;
mod select;
mod solution;
mod tokens;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use crate::error::Error;
use crate::library::Library;
use crate::solution::{MODULE, Solution};

const USAGE: &str = "Usage: cargo one-file SOLUTION.rs

Prints one file that holds the solution and the parts of state-encoding that it uses.";

const MOST_BYTES: usize = 64 << 10;

/// The crates that pieces may need, and what of state-encoding needs them.
const OTHER_CRATES: [(&str, &str); 2] =
    [("bitvec", "StateSet, PackedTable and conversions to BitVec"), ("rayon", "the par_ methods")];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let text = match &arguments[..] {
        [flag] if flag == "--help" || flag == "-h" => Ok(format!("{USAGE}\n")),
        [path] => bundle(Path::new(path)),
        _ => Err(Error::Usage(USAGE)),
    };
    match text.and_then(|text| std::io::stdout().write_all(text.as_bytes()).map_err(Error::Write)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn bundle(path: &Path) -> Result<String, Error> {
    let solution = Solution::read(path)?;
    if !solution.uses_crate {
        return within_limit(solution.text, 0);
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../state-encoding/src");
    let parts = select::used_parts(&Library::read(&source)?, &solution);
    let module = format!(
        "\n// The parts of the crate state-encoding ({}) that are used above.\n\
         #[allow(warnings, clippy::all)]\n#[rustfmt::skip]\nmod {MODULE} {{\n{}\n}}\n",
        env!("CARGO_PKG_LICENSE"),
        tokens::compact(parts.clone()),
    );
    let text = within_limit(solution.text + &module, module.len())?;
    let names = tokens::names(parts);
    for (name, users) in OTHER_CRATES.iter().filter(|(name, _)| names.contains(*name)) {
        eprintln!("note: this file needs the crate `{name}`, as {users} do; most judges lack it");
    }
    Ok(text)
}

fn within_limit(text: String, ours: usize) -> Result<String, Error> {
    let bytes = text.len();
    if bytes > MOST_BYTES {
        Err(Error::TooLong { bytes, ours, most: MOST_BYTES })
    } else {
        Ok(text)
    }
}
