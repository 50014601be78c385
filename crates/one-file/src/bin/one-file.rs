//! `one-file SOLUTION.rs`

fn main() -> std::process::ExitCode {
    one_file::run(std::env::args_os().skip(1).collect())
}
