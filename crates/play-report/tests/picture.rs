//! What the manual promises of the picture, on maps of every size.

use maze_solver::{Cell, Maze, Solver};

/// The picture of a map that has `symbol` at each row and column, but for its start and its exit.
fn picture(
    rows: usize,
    columns: usize,
    kinds: usize,
    symbol: impl Fn(usize, usize) -> char,
) -> String {
    let symbols = (0..rows * columns).map(|at| symbol(at / columns, at % columns));
    let mut cells: Vec<_> = symbols.filter_map(Cell::from_symbol).collect();
    (cells[0], cells[rows * columns - 1]) = (Cell::Start, Cell::Exit);
    let maze = Maze::new(columns, cells, 9, vec![1; 1 << kinds]).unwrap();
    let mut svg = Vec::new();
    play_report::maze::write_svg(&mut svg, &Solver::new().explain(&maze).unwrap()).unwrap();
    String::from_utf8(svg).unwrap()
}

fn room(rows: usize, columns: usize) -> String {
    picture(rows, columns, 0, |_, _| '.')
}

/// A corridor through `kinds` kinds, whose policy is a full tree.
fn row_of_traps(kinds: usize) -> String {
    picture(1, kinds + 2, kinds, |_, column| (b'@' + column as u8) as char)
}

/// The number after each `before`.
fn numbers(svg: &str, before: &str) -> Vec<u32> {
    let digits =
        |rest: &str| rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok();
    svg.split(before).skip(1).filter_map(digits).collect()
}

#[test]
fn the_page_is_narrow_and_its_text_is_not_scaled_down() {
    for svg in
        [room(1, 2), room(30, 29), room(200, 200), room(1, 2000), room(2000, 3), row_of_traps(8)]
    {
        assert!(numbers(&svg, "viewBox=\"0 0 ")[0] <= 1240);
        let sizes = [numbers(&svg, "font:"), numbers(&svg, "font:bold ")].concat();
        assert_eq!(sizes.iter().min(), Some(&12));
        assert!(!svg.contains("scale("));
    }
}

#[test]
fn the_overview_loses_its_letters_past_50_cells_and_its_cells_past_200() {
    let look = |svg: String| (svg.contains("class=\"map\""), numbers(&svg, "Each square is "));
    assert_eq!(look(room(50, 2)), (true, vec![]));
    assert_eq!(look(room(51, 2)), (false, vec![]));
    assert_eq!(look(room(2, 200)), (false, vec![]));
    assert_eq!(look(room(2, 201)), (false, vec![3]));
    assert_eq!(look(room(2, 2000)), (false, vec![20]));
}

#[test]
fn a_close_up_tears_just_the_edges_that_it_cuts() {
    let torn = |svg: String| svg.matches("class=\"cut\"").count();
    assert_eq!([room(11, 13), room(12, 13), room(11, 14), room(30, 29)].map(torn), [0, 1, 1, 2]);
    assert!(room(30, 29).contains("rows 20-30, columns 17-29"));
}

#[test]
fn a_likelier_walk_is_wider() {
    let svg = row_of_traps(2);
    let overview = svg.split("class=\"card\"").next().unwrap();
    let lines = overview.lines().filter(|line| line.contains("class=\"walk\""));
    let widths: Vec<_> = lines.flat_map(|line| numbers(line, "stroke-width=\"")).collect();
    assert_eq!(widths, [16, 9, 9, 6, 6, 6, 6]);
}

#[test]
fn the_24_likeliest_steps_are_numbered_and_the_rest_dotted() {
    let look =
        |svg: String| (svg.matches("class=\"card\"").count(), svg.contains("class=\"trace\""));
    assert_eq!(look(row_of_traps(3)), (15, false));
    assert_eq!(look(row_of_traps(4)), (24, true));
}

#[test]
fn a_huge_map_with_a_winding_walk_makes_a_small_file() {
    // Each pair of rows is one corridor, which dodges up and down all the way.
    let svg = picture(998, 1001, 0, |row, column| {
        let turn = if row / 3 % 2 == 0 { 1000 } else { 0 };
        let is_wall = match row % 3 {
            2 => column != turn,
            half => column % 4 == 1 + 2 * half,
        };
        if is_wall { '#' } else { '.' }
    });
    assert!(svg.contains("moves to the exit") && svg.len() < 100_000, "{}", svg.len());
}
