//! Mazes that break the usual memoised search, whichever way it is written.

use std::collections::BTreeSet;

use maze_solver::{Direction, Maze};
use rand::RngExt;

use super::hunt::{changed, fooled, is_wrong, padded, search_near};
use crate::maze::draft::open_answer;
use crate::maze::flaws::{Model, StepSearch, opposite};
use crate::subject::{Random, Shape};

pub(in crate::maze) const CYCLE: Shape<Maze> = Shape {
    name: "cycle",
    about: "breaks the usual memoised search over single steps (found by search)",
    make: |size, _, random| {
        let ways = [(false, false), (false, true), (true, false), (true, true)];
        let with_order = |order| {
            ways.map(|(tracks_arrival, reads_partial)| StepSearch {
                order,
                tracks_arrival,
                reads_partial,
            })
        };
        let searches: Vec<_> = orders().flat_map(with_order).collect();
        let first =
            StepSearch { tracks_arrival: true, ..searches[random.random_range(0..searches.len())] };
        let fools = |search| move |maze: &Maze| fooled(maze, |model| model.step_search(search));
        let found = search_near(
            size,
            random,
            2..=4,
            fools(StepSearch { tracks_arrival: false, ..first }),
            fools(first),
        )?;
        Some(padded(strengthen(found, &searches, random), size))
    },
};

fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let all = (0..256_usize)
        .map(|code| [0, 1, 2, 3].map(|place| Direction::ALL[code / 4_usize.pow(place) % 4]));
    all.filter(|order| Direction::ALL.iter().all(|direction| order.contains(direction)))
}

/// Searches of one family differ only by a turn or a flip of the map.
fn family(search: StepSearch) -> (Option<usize>, bool, bool) {
    let opposite = search.order.iter().position(|&way| way == opposite(search.order[0]));
    (opposite, search.tracks_arrival, search.reads_partial)
}

/// Changes a cell at a time, until the maze in its eight symmetries fools every search.
fn strengthen(mut maze: Maze, searches: &[StepSearch], random: &mut Random) -> Maze {
    let strength = |maze: &Maze| {
        let Some((right, model)) = open_answer(maze).zip(Model::new(maze)) else { return 0 };
        let mut fooled = BTreeSet::new();
        for &search in searches {
            if !fooled.contains(&family(search))
                && is_wrong(right, &model, model.step_search(search))
            {
                fooled.insert(family(search));
            }
        }
        fooled.len()
    };
    let (mut best, families) =
        (strength(&maze), searches.iter().copied().map(family).collect::<BTreeSet<_>>().len());
    for _ in 0..200 {
        if best == families {
            break;
        }
        if let Some((fooled, changed)) =
            changed(&maze, random).map(|changed| (strength(&changed), changed))
            && fooled >= best
        {
            (maze, best) = (changed, fooled);
        }
    }
    maze
}
