use std::collections::HashMap;

type Cell = (usize, usize);

/// The kinds stepped on, those of them that hurt, the health, and the cell.
type State = (usize, usize, usize, Cell);

struct Solution<'a> {
    mistake: &'a str,
    /// With a border of walls.
    map: Vec<Vec<u8>>,
    weights: Vec<f64>,
    memo: HashMap<(State, Option<Cell>), f64>,
}

pub(super) fn answer(mistake: &str, input: &str) -> String {
    let mut words = input.split_whitespace();
    let [rows, columns, _, health] =
        [(); 4].map(|()| words.next().unwrap().parse::<usize>().unwrap());
    let border = vec![b'#'; columns + 2];
    let inner = words.by_ref().take(rows).map(|row| format!("#{row}#").into_bytes());
    let map: Vec<_> = [border.clone()].into_iter().chain(inner).chain([border]).collect();
    let cells = || (1..=rows).flat_map(|row| (1..=columns).map(move |column| (row, column)));
    let start = cells().find(|&(row, column)| map[row][column] == b'$').unwrap();
    let mut solution = Solution {
        mistake,
        map,
        weights: words.map(|weight| weight.parse().unwrap()).collect(),
        memo: HashMap::new(),
    };
    while mistake == "no-dead-ends"
        && let Some((row, column)) = cells()
            .find(|&cell| !b"#$@".contains(&solution.at(cell)) && solution.around(cell).len() < 2)
    {
        solution.map[row][column] = b'#';
    }
    let chance = solution.value((0, 0, health, start), None);
    if mistake == "no-carry" && chance < 1.0 - 1e-9 {
        return format!("0.{:03}\n", (chance * 1000.0).round());
    }
    // Like `%.3f`, this rounds an exact tie to the even side.
    format!("{chance:.3}\n")
}

impl Solution<'_> {
    fn at(&self, (row, column): Cell) -> u8 {
        self.map[row][column]
    }

    fn around(&self, (row, column): Cell) -> Vec<Cell> {
        let cells = [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)];
        cells.into_iter().filter(|&cell| self.at(cell) != b'#').collect()
    }

    fn kind(&self, cell: Cell) -> usize {
        if self.at(cell).is_ascii_uppercase() { 1 << (self.at(cell) - b'A') } else { 0 }
    }

    fn mass(&self, known: usize, harmful: usize) -> f64 {
        (0..self.weights.len())
            .filter(|world| world & known == harmful)
            .map(|world| self.weights[world])
            .sum()
    }

    fn value(&mut self, state: State, came_from: Option<Cell>) -> f64 {
        let (known, harmful, health, cell) = state;
        if health == 0 || self.at(cell) == b'@' {
            return f64::from(health > 0);
        }
        if let Some(&value) = self.memo.get(&(state, came_from)) {
            return value;
        }
        self.memo.insert((state, came_from), 0.0);
        let step_by_step = self.mistake.starts_with("cycle") || self.kind(cell) & harmful != 0;
        let (place, moves) =
            if step_by_step { (vec![cell], self.around(cell)) } else { self.free_area(state) };
        let mut best = 0.0;
        for next in moves.into_iter().filter(|&next| Some(next) != came_from) {
            let kind = self.kind(next);
            let value = if known & kind == kind {
                let came_from = (self.mistake == "cycle-with-arrival").then_some(cell);
                self.value(
                    (known, harmful, health - usize::from(harmful & kind != 0), next),
                    came_from,
                )
            } else if self.mass(known, harmful) == 0.0 && self.mistake != "nan" {
                0.0
            } else {
                let risk = self.mass(known | kind, harmful | kind) / self.mass(known, harmful);
                let risk =
                    if self.mistake == "single-precision" { f64::from(risk as f32) } else { risk };
                let risk = if self.mistake == "ignores-rare" && risk < 1e-4 { 0.0 } else { risk };
                risk * self.value((known | kind, harmful | kind, health - 1, next), None)
                    + (1.0 - risk) * self.value((known | kind, harmful, health, next), None)
            };
            if value > best || value.is_nan() {
                best = if self.mistake == "single-precision" {
                    f64::from(value as f32)
                } else {
                    value
                };
            }
        }
        self.memo.extend(
            place.into_iter().map(|cell| (((known, harmful, health, cell), came_from), best)),
        );
        best
    }

    /// All that can be reached for free, and the exits and unsafe traps next to it.
    fn free_area(&self, (known, harmful, _, from): State) -> (Vec<Cell>, Vec<Cell>) {
        let (mut seen, mut area, mut beyond, mut done) =
            ([[false; 32]; 32], vec![from], Vec::new(), 0);
        while let Some(&cell) = area.get(done) {
            done += 1;
            if self.mistake == "short-queue" && done > 512 {
                break;
            }
            for next in self
                .around(cell)
                .into_iter()
                .filter(|next| !std::mem::replace(&mut seen[next.0][next.1], true))
            {
                let is_free = self.kind(next) & (harmful | !known) == 0 && self.at(next) != b'@';
                if is_free { area.push(next) } else { beyond.push(next) }
            }
        }
        if self.mistake == "few-doors" {
            beyond.truncate(256);
        }
        (area, beyond)
    }
}
