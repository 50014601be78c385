//! `cargo one-file SOLUTION.rs`. Cargo passes the word `one-file` on.

fn main() -> std::process::ExitCode {
    one_file::run(std::env::args_os().skip(1).skip_while(|word| word == "one-file").collect())
}
