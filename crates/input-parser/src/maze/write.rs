use maze_solver::Maze;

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
