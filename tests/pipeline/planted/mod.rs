//! Solutions as a contestant might write them, each right or with one mistake. They use none of the
//! project's code.

mod gems;
mod maze;

pub(crate) const FLAG: &str = "--as-solution";

pub(crate) fn run(name: &str) {
    print!("{}", answer(name, &std::io::read_to_string(std::io::stdin()).unwrap()));
}

/// `name` is the problem and the mistake, as in `gems-greedy`.
pub(crate) fn answer(name: &str, input: &str) -> String {
    match name.split_once('-').unwrap() {
        ("gems", mistake) => gems::answer(mistake, input),
        (_, mistake) => maze::answer(mistake, input),
    }
}
