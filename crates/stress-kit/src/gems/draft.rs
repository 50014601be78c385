use gems_solver::Game;

/// A game that can be edited.
#[derive(Debug, Clone)]
pub(super) struct Draft {
    pub(super) colours: usize,
    pub(super) melt: usize,
    pub(super) bags: Vec<Vec<u8>>,
}

impl Draft {
    pub(super) fn of(game: &Game) -> Self {
        let bags = game.bags().map(|bag| bag.iter().map(|gem| gem.number()).collect()).collect();
        Self { colours: game.colours(), melt: game.melt(), bags }
    }

    pub(super) fn game(&self) -> Option<Game> {
        Game::new(self.colours, self.melt, &self.bags).ok()
    }
}
