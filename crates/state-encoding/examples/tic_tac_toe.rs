//! Tic-tac-toe, with the board as nine digits in base 3: empty, cross or nought.

use state_encoding::{Base3, DigitSpace, Error, StateSet, Table};

type Board = Base3<u16>;
type Boards = DigitSpace<3, u16>;

const EMPTY: u32 = 0;
const CROSS: u32 = 1;
const NOUGHT: u32 = 2;
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

struct Search {
    reached: StateSet<Boards>,
    outcome: Table<Boards, i8>,
}

impl Search {
    /// 1 if `mover` wins, 0 for a draw, -1 for a loss.
    fn solve(&mut self, board: Board, mover: u32, other: u32) -> i8 {
        if self.reached.insert(board) {
            let lost = LINES.iter().any(|line| line.iter().all(|&cell| board.get(cell) == other));
            let free = (0..9).filter(|&cell| board.get(cell) == EMPTY);
            let replies = free.map(|cell| -self.solve(board.with(cell, mover), other, mover));
            self.outcome[board] = if lost { -1 } else { replies.max().unwrap_or(0) };
        }
        self.outcome[board]
    }
}

fn main() -> Result<(), Error> {
    let boards = Boards::new(9)?;
    let mut search = Search { reached: StateSet::new(boards)?, outcome: Table::new(boards, 0)? };
    let outcome = search.solve(Board::ZERO, CROSS, NOUGHT);
    println!("{} positions can be reached, and the game is worth {outcome}.", search.reached.len());
    assert_eq!((search.reached.len(), outcome), (5_478, 0));
    Ok(())
}

#[test]
fn is_a_draw_in_5478_positions() -> Result<(), Error> {
    main()
}
