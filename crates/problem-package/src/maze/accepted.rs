//! The trap maze, by a sweep over all that the player can know.
//!
//! Knowledge is a number with a base-3 digit for each kind. A position is worth the summed weight
//! of the worlds, among those still possible, in which the player gets out. So stepping onto an
//! unknown kind is worth the sum of its two outcomes, and nothing is divided until the end.
//!
//! Free steps form cycles, so the cells that are known to be safe are merged into areas. Every step
//! out of an area costs health or lowers a digit, and so leads to a value that is already known.

use std::io::{read_to_string, stdin};

const HARMLESS: usize = 0;
const HARMFUL: usize = 1;
const UNKNOWN: usize = 2;
const WALL: u32 = 0;
const UNSEEN: u32 = u32::MAX;

struct Kind {
    bit: usize,
    cells: Vec<usize>,
    /// What its digit is worth in the knowledge.
    place: usize,
    /// The worth of a first step onto each cell, by the lower digits and the health. Both outcomes
    /// add to it, and the knowledge in which this kind is unknown takes it.
    first_step: Vec<u64>,
}

impl Kind {
    fn digit(&self, knowledge: usize) -> usize {
        knowledge / self.place % 3
    }

    fn first_step(&mut self, knowledge: usize, health: usize) -> (&[usize], &mut [u64]) {
        let start = ((health - 1) * self.place + knowledge % self.place) * self.cells.len();
        (&self.cells, &mut self.first_step[start..][..self.cells.len()])
    }
}

/// The map, with a border of walls.
struct Map {
    cells: Vec<u8>,
    width: usize,
}

impl Map {
    fn find(&self, symbol: u8) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == symbol).collect()
    }

    fn around(&self, cell: usize) -> [usize; 4] {
        [cell - 1, cell + 1, cell - self.width, cell + self.width]
    }

    /// Numbers the area of each cell, and counts them. An unsafe trap is an area by itself.
    fn areas(&self, kinds: &[Kind], knowledge: usize) -> (Vec<u32>, usize) {
        let mut area: Vec<_> =
            self.cells.iter().map(|&cell| if cell == b'#' { WALL } else { UNSEEN }).collect();
        let (mut count, mut stack) = (1, Vec::new());
        for kind in kinds.iter().filter(|kind| kind.digit(knowledge) != HARMLESS) {
            for &cell in &kind.cells {
                area[cell] = count;
                count += 1;
            }
        }
        for first in 0..area.len() {
            if area[first] == UNSEEN {
                area[first] = count;
                stack.push(first);
                while let Some(cell) = stack.pop() {
                    for next in self.around(cell) {
                        if area[next] == UNSEEN {
                            area[next] = count;
                            stack.push(next);
                        }
                    }
                }
                count += 1;
            }
        }
        (area, count as usize)
    }
}

/// The summed weight of the worlds in which the best play gets out.
fn escape(map: &Map, full_health: usize, weights: &[u64]) -> u64 {
    let kind = |bit| Kind { bit, cells: map.find(b'A' + bit as u8), place: 0, first_step: vec![] };
    let mut kinds: Vec<_> = (0..weights.len().ilog2() as usize).map(kind).collect();
    // The highest digit needs the most memory for each cell, so the rarest kind gets it.
    kinds.sort_by_key(|kind| std::cmp::Reverse(kind.cells.len()));
    let mut states = 1;
    for kind in &mut kinds {
        kind.place = states;
        kind.first_step = vec![0; full_health * states * kind.cells.len()];
        states *= 3;
    }

    let (start, exits) = (map.find(b'$')[0], map.find(b'@'));
    let (mut possible, mut answer) = (vec![0; states], 0);
    for knowledge in 0..states {
        let with = |digit| kinds.iter().filter(move |kind| kind.digit(knowledge) == digit);
        possible[knowledge] = match with(UNKNOWN).next() {
            Some(kind) => possible[knowledge - kind.place] + possible[knowledge - 2 * kind.place],
            None => weights[with(HARMFUL).map(|kind| 1 << kind.bit).sum::<usize>()],
        };
        // Learning that a kind is harmful has cost one health.
        let most_health = full_health.saturating_sub(with(HARMFUL).count());
        if possible[knowledge] == 0 || most_health == 0 {
            continue;
        }

        let (area, areas) = map.areas(&kinds, knowledge);
        let area = |cell: usize| area[cell] as usize;
        let unsafe_areas = with(HARMFUL).chain(with(UNKNOWN)).map(|kind| kind.cells.len()).sum();
        // The worth of standing in each area, with this health and with one less.
        let (mut best, mut hurt) = (vec![0; areas], vec![0; areas]);
        for health in 1..=most_health {
            std::mem::swap(&mut best, &mut hurt);
            best.fill(0);
            exits.iter().for_each(|&exit| best[area(exit)] = possible[knowledge]);
            // Steps onto unsafe traps, from any side.
            for kind in kinds.iter_mut().filter(|kind| kind.digit(knowledge) != HARMLESS) {
                let is_unknown = kind.digit(knowledge) == UNKNOWN;
                let (cells, first_step) = kind.first_step(knowledge, health);
                for (&cell, first_step) in cells.iter().zip(first_step) {
                    let worth =
                        if is_unknown { std::mem::take(first_step) } else { hurt[area(cell)] };
                    for from in map.around(cell).map(area) {
                        best[from] = best[from].max(worth);
                    }
                }
            }
            // Steps off harmful traps into safe areas, and what each known kind's first step gives.
            for kind in &mut kinds {
                let digit = kind.digit(knowledge);
                if digit == UNKNOWN {
                    continue;
                }
                let (cells, first_step) = kind.first_step(knowledge, health + digit);
                for (&cell, first_step) in cells.iter().zip(first_step) {
                    if digit == HARMFUL {
                        let onward = map.around(cell).map(area);
                        let onward = onward.map(|to| if to > unsafe_areas { best[to] } else { 0 });
                        best[area(cell)] = onward.into_iter().fold(best[area(cell)], u64::max);
                    }
                    *first_step += best[area(cell)];
                }
            }
        }
        // The last knowledge is that of the start, where every kind is unknown.
        answer = best[area(start)];
    }
    answer
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let words: Vec<_> = text.split_whitespace().collect();
    let [rows, columns, health] = [0, 1, 3].map(|at| words[at].parse::<usize>().unwrap());
    let (rows, weights) = words[4..].split_at(rows);
    let border = "#".repeat(columns + 1);
    let cells = format!("{border}#{}#{border}", rows.join("#")).into_bytes();
    let weights: Vec<u64> = weights.iter().map(|word| word.parse().unwrap()).collect();

    let part = u128::from(escape(&Map { cells, width: columns + 1 }, health, &weights));
    let whole = u128::from(weights.iter().sum::<u64>());
    let thousandths = (2000 * part + whole) / (2 * whole);
    println!("{}.{:03}", thousandths / 1000, thousandths % 1000);
}
