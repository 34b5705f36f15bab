//! The boards to learn from: each is scrambled, and then solved step by step.

use crate::{Random, board::TrainingBoard, lookahead::DEPTH, network::Kind};
use rand::RngExt;
use rearrange::Metric;

/// A board on its way to the goal.
pub struct Walker {
    pub board: TrainingBoard,
    /// The steps left before it is given up.
    patience: i32,
}

impl Walker {
    /// Starts from a random walk, whose length may be of any scale.
    pub fn new(kind: Kind, random: &mut Random) -> Self {
        let long = 2 * kind.side.pow(4) as u32;
        let most = (long >> random.random_range(0..9u32)).max(2);
        let mut board = TrainingBoard::goal(kind);
        board.wander(random.random_range(1..most), random);
        Self { board, patience: 2 + board.distance * 2 / DEPTH }
    }

    /// Moves to the next board, and then makes a few random moves. At the goal,
    /// or out of steps, it starts again from a new scramble.
    pub fn go_to(&mut self, next: TrainingBoard, random: &mut Random) {
        self.board = next;
        self.patience -= 1;
        // A random push undoes more than a random slide does.
        let strays = if next.metric == Metric::Single { 1..4 } else { 0..3 };
        self.board.wander(random.random_range(strays), random);
        if self.board.distance == 0 || self.patience == 0 {
            *self = Self::new(
                Kind { side: next.side.into(), metric: next.metric },
                random,
            );
        }
    }
}
