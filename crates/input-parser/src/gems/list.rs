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
/// assert_eq!(Vec::from_iter(games.with_at_least(1).map(|(index, _)| index)), [0]);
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
    pub fn iter(&self) -> impl Iterator<Item = Game> + Clone {
        self.with_at_least(0).map(|(_, game)| game)
    }

    /// The games of at least `least_bags` bags, each with its index. The others are not made.
    pub fn with_at_least(&self, least_bags: usize) -> impl Iterator<Item = (usize, Game)> + Clone {
        let (mut numbers, mut gems, mut bags) = (&self.numbers[..], &self.gems[..], Vec::new());
        (0..self.len).filter_map(move |index| {
            let [colours, count, melt] = [0, 1, 2].map(|at| usize::from(numbers[at]));
            let sizes;
            (sizes, numbers) = numbers[3..].split_at(count);
            bags.clear();
            bags.extend(sizes.iter().flat_map(|&size| gems.split_off(..usize::from(size))));
            let game = || Game::new(colours, melt, &bags).expect("it was checked as it was read");
            (count >= least_bags).then(|| (index, game()))
        })
    }
}
