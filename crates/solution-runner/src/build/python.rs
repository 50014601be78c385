//! Python is not compiled, but a judge still reports its syntax errors before any test.

use std::path::Path;

use super::compilation::{Compilation, Stop, Tool};
use crate::program::Program;

const PYTHON: Tool =
    Tool { variable: "PYTHON", names: &["python3", "python", "pypy3"], install: "Python 3" };

/// Compiles without running, and prints the interpreter's own path.
const CHECK: &str = "\
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.write(sys.executable or '')";

pub(super) fn build(compilation: &Compilation<'_>) -> Result<Program, Stop> {
    let python = compilation.find(&PYTHON)?;
    // Beside the source, a classmate's `random.py` would hide the standard one.
    let file = compilation.write("solution.py", &compilation.text)?;
    let check = compilation.compile(&python.clone().args(["-c", CHECK]).args([&file]), &file)?;
    // What is on `PATH` is often a version manager's script, which takes longer than a solution.
    let has_options = python.command().get_args().len() > 0;
    let itself = str::from_utf8(check.output()).ok().map(Path::new);
    let itself = itself.filter(|path| !has_options && path.is_absolute() && path.is_file());
    Ok(itself.map_or(python, Program::new).args([file]))
}
