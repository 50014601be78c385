//! Solutions as a contestant might write them, each right or with one mistake. They use none of the
//! project's code. There are two ways to write each problem, so that a mistake has two forms.

mod gems;
mod gems_memo;
mod habits;
mod maze;
mod maze_table;

const FLAG: &str = "--as-solution";

/// The command that runs a solution. `name` is the problem, the way and the mistake, as in
/// `gems-greedy` or `maze-table-first-exit`, and then perhaps `+` and a habit.
pub(crate) fn command(name: &str) -> [String; 3] {
    let this = std::env::current_exe().unwrap().into_os_string().into_string().unwrap();
    [this, FLAG.into(), name.into()]
}

/// Acts as the solution, if this process was started by [`command`].
pub(crate) fn run() -> bool {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [flag, name] = &arguments[..] else { return false };
    if flag == FLAG {
        let (name, habit) = name.split_once('+').unwrap_or((name, ""));
        habits::run(habit, |input| answer(name, input));
    }
    flag == FLAG
}

pub(crate) fn answer(name: &str, input: &str) -> String {
    type Answer = fn(&str, &str) -> String;
    let ways: [(&str, Answer); 4] = [
        ("gems-memo-", gems_memo::answer),
        ("gems-", gems::answer),
        ("maze-table-", maze_table::answer),
        ("maze-", maze::answer),
    ];
    ways.iter().find_map(|(way, answer)| Some(answer(name.strip_prefix(way)?, input))).unwrap()
}
