//! Random moves and random boards.

use super::{Board, Direction, Move, Random};
use rand::{Rng, RngExt, seq::SliceRandom};

impl Board {
    /// Makes random legal moves, never undoing the last, and returns them.
    pub fn shuffle(&mut self, steps: usize, rng: &mut impl Rng) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        // This ends: the tiles always meet the holes along two edges or more,
        // so undoing the last move is never the only choice.
        while moves.len() < steps {
            let undo = moves.last().map(|last| last.inverse());
            if let Some(step) = self.try_random_move(rng)
                && Some(step) != undo
            {
                self.play(step);
                moves.push(step);
            }
        }
        moves
    }

    /// Becomes a uniformly random solvable board other than the solved one.
    pub fn scramble(&mut self, rng: &mut impl Rng) {
        self.scramble_for(&self.goal(), rng);
    }

    /// Does the same from a seed, with no need of the `rand` crate.
    ///
    /// A seed gives the same board on every machine, and in every release.
    pub fn scramble_with_seed(&mut self, seed: u64) {
        *self = self.goal().scrambled(&mut Random::new(seed));
    }

    /// Draws a uniformly random board that can reach this one, and is not it.
    pub(crate) fn scrambled(&self, random: &mut Random) -> Self {
        let mut cells = self.cells().to_vec();
        loop {
            random.shuffle(&mut cells);
            let board = Self::from_cells(self.size(), cells.clone());
            if board.can_reach(self) && board != *self {
                return board;
            }
        }
    }

    /// Becomes a uniformly random board that can reach a goal, and is not it.
    /// It takes the goal's size and tiles.
    pub fn scramble_for(&mut self, goal: &Self, rng: &mut impl Rng) {
        let mut cells =
            if self.has_tiles_of(goal) { self.cells() } else { goal.cells() }
                .to_vec();
        loop {
            cells.shuffle(rng);
            *self = Self::from_cells(goal.size(), cells.clone());
            if self.can_reach(goal) && self != goal {
                return;
            }
        }
    }

    /// Draws each legal move with the same chance, or else nothing.
    fn try_random_move(&self, rng: &mut impl Rng) -> Option<Move> {
        let way = Direction::ALL[rng.random_range(0..4)];
        let (holes, tiles) = (self.holes(), self.places());
        // Drawing from the fewer of the two misses less often.
        if holes.len() <= tiles.len() {
            self.move_into(holes[rng.random_range(0..holes.len())], way)
        } else {
            self.move_from(tiles[rng.random_range(0..tiles.len())], way)
        }
    }
}
