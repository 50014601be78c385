//! Models as contest text.

use std::fmt::{self, Write};

use gems_solver::Game;
use maze_solver::Maze;

/// The games in the statement's exact layout, with the final `0 0 0`.
///
/// A game with no colours, no bags and a melt of 0 would read as that ending, so it is written
/// with a melt of 1.
pub fn write_gems(games: &[Game]) -> String {
    let mut text = String::new();
    for game in games {
        write_game(&mut text, game).expect("writing to a string cannot fail");
    }
    text + "0 0 0\n"
}

fn write_game(text: &mut String, game: &Game) -> fmt::Result {
    let melt = if game.colours() == 0 { game.melt().max(1) } else { game.melt() };
    writeln!(text, "{} {} {melt}", game.colours(), game.bags().len())?;
    for bag in game.bags() {
        write!(text, "{}", bag.len())?;
        bag.iter().try_for_each(|gem| write!(text, " {gem}"))?;
        writeln!(text)?;
    }
    Ok(())
}

/// The maze in the statement's exact layout.
pub fn write_maze(maze: &Maze) -> String {
    let mut text =
        format!("{} {} {} {}\n", maze.rows(), maze.columns(), maze.kinds(), maze.health());
    for row in maze.cells().chunks(maze.columns()) {
        text.extend(row.iter().map(|cell| cell.symbol()).chain(['\n']));
    }
    let weights: Vec<_> = maze.weights().iter().map(u64::to_string).collect();
    text + &weights.join(" ") + "\n"
}
