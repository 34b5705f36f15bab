//! Someone's own puzzle, as the solver's page has it: a toy, or a board in
//! another game.

mod outline;
mod reading;
mod steps;
mod stored;

pub use outline::outline;
pub use reading::{Corners, Faces, Reading, ScanFailure, ScanRequest, Source};
pub use steps::Steps;

use crate::{GameGoal, Rules};
use rearrange::{Board, Goal};

/// A board that was entered, and how far its owner has come with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Toy {
    pub board: Board,
    pub goal: GameGoal,
    /// Where in which photo it was read, unless it was typed.
    pub source: Option<Source>,
    /// The way to the goal, once it has been asked for.
    pub steps: Option<Steps>,
    pub is_following: bool,
    pub is_one_at_a_time: bool,
}

impl Toy {
    /// Takes a board as it was typed or linked to.
    pub fn of(board: Board, goal: GameGoal) -> Self {
        let goal = Rules::of(&board, &goal).goal;
        Self {
            board,
            goal,
            source: None,
            steps: None,
            is_following: false,
            is_one_at_a_time: false,
        }
    }

    /// Makes the board that is wanted.
    pub fn target(&self) -> Board {
        Rules::of(&self.board, &self.goal).target()
    }

    /// Says whether its tiles show a picture.
    pub fn is_picture(&self) -> bool {
        self.source
            .as_ref()
            .is_some_and(|source| source.faces == Faces::Picture)
    }

    /// Lists the goals to choose from. A picture has only its gap's corner to choose.
    pub fn goals(&self) -> Vec<GameGoal> {
        let named =
            &Goal::ALL[..if self.is_picture() { 2 } else { Goal::ALL.len() }];
        let mut goals: Vec<_> =
            named.iter().copied().map(GameGoal::Named).collect();
        for goal in
            self.corner_goals().into_iter().flatten().chain([self.goal.clone()])
        {
            if !goals.contains(&goal) {
                goals.push(goal);
            }
        }
        goals
    }

    /// Makes the goals with the hole at the top right and at the bottom left.
    pub fn corner_goals(&self) -> [Option<GameGoal>; 2] {
        let size = self.board.size();
        [size.columns - 1, size.squares() - size.columns].map(|corner| {
            let mut codes = self.board.goal().pack();
            codes[1 + corner..].rotate_right(1);
            Board::unpack(&codes)
                .filter(|goal| goal.holes().len() == 1)
                .map(GameGoal::of)
        })
    }

    /// Lists the other goals that the board can reach. A picture has one goal.
    pub fn reachable_goals(&self) -> Vec<GameGoal> {
        let reaches = |goal: &GameGoal| {
            self.board.can_reach(&Rules::of(&self.board, goal).target())
        };
        self.goals()
            .into_iter()
            .filter(|goal| !self.is_picture() && reaches(goal))
            .collect()
    }

    /// Gives the two tiles that are likeliest to be mixed up, if the board
    /// cannot reach its goal.
    pub fn suspects(&self) -> Option<[u16; 2]> {
        let why = self.board.check_reach(&self.target()).err()?;
        let mix_ups = self.source.iter().flat_map(|source| &source.mix_ups);
        Some(self.first_tiles_on(mix_ups).unwrap_or(why.tiles()))
    }

    /// Exchanges what two squares are taken to hold.
    pub fn swap(&mut self, a: usize, b: usize) {
        let mut codes = self.board.pack();
        codes[1..].swap(a, b);
        self.board = Board::unpack(&codes).unwrap_or(self.board.clone());
        if let Some(source) = &mut self.source {
            source.settle(&[a, b]);
        }
        self.start_again();
    }

    /// Changes the goal.
    pub fn set_goal(&mut self, goal: GameGoal) {
        if goal.fits(&self.board) {
            self.goal = goal;
            self.start_again();
        }
    }

    /// Drops the steps. Two tiles that look the same change places if that
    /// makes the board solvable.
    fn start_again(&mut self) {
        (self.steps, self.is_following) = (None, false);
        let twins = self.source.iter().flat_map(|source| &source.twins);
        if let Some(twins) =
            self.first_tiles_on(twins).filter(|_| self.suspects().is_some())
        {
            self.board.swap_tiles(twins);
        }
    }

    /// Gives the tiles on the first of some pairs of squares that has no hole.
    fn first_tiles_on<'a>(
        &self,
        pairs: impl Iterator<Item = &'a [usize; 2]>,
    ) -> Option<[u16; 2]> {
        let tile =
            |square| self.board.cells().get(square).copied().unwrap_or(0);
        pairs.map(|pair| pair.map(tile)).find(|tiles| !tiles.contains(&0))
    }
}
