//! Many games in one block of memory. Apart, a tiny game takes ten times as many bytes as its text.

use gems_solver::Game;

/// The cases of an input, in no more memory than their text.
///
/// ```
/// use input_parser::{Source, read_game_list};
///
/// let source = Source::decode(b"1 1 1  1 1  2 0 5  0 0 0")?;
/// let games = read_game_list(&source)?.into_value();
/// assert_eq!(Vec::from_iter(games.iter().map(|game| game.melt())), [1, 5]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameList {
    /// Each game's G, B and S, and then the size of each of its bags.
    numbers: Vec<u16>,
    /// The colours in all the bags, one after another.
    gems: Vec<u8>,
    len: usize,
}

impl GameList {
    /// The grammar has held every number to the supported limits.
    pub(super) fn push(&mut self, colours: usize, melt: usize, bags: &[impl AsRef<[u8]>]) {
        self.numbers.extend([colours, bags.len(), melt].map(|number| number as u16));
        for bag in bags.iter().map(AsRef::as_ref) {
            self.numbers.push(bag.len() as u16);
            self.gems.extend_from_slice(bag);
        }
        self.len += 1;
    }

    /// How many games there are.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The games, in the order of the input. Each is made when it is asked for.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Game> + Clone {
        let (mut numbers, mut gems, mut bags) = (&self.numbers[..], &self.gems[..], Vec::new());
        (0..self.len).map(move |_| {
            let [colours, count, melt] = [0, 1, 2].map(|at| usize::from(numbers[at]));
            let sizes;
            (sizes, numbers) = numbers[3..].split_at(count);
            bags.clear();
            bags.extend(sizes.iter().flat_map(|&size| gems.split_off(..usize::from(size))));
            Game::new(colours, melt, &bags).expect("the game was checked as it was read")
        })
    }
}
