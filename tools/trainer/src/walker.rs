//! The boards to learn from: each is scrambled, and then solved step by step.

use crate::{Random, lookahead::DEPTH, position::Position};
use rand::RngExt;

/// A board on its way to the goal.
pub struct Walker {
    pub position: Position,
    /// The steps left before it is given up.
    patience: i32,
}

impl Walker {
    /// Starts from a random walk, whose length may be of any scale.
    pub fn new(side: usize, random: &mut Random) -> Self {
        let long = 2 * side.pow(4) as u32;
        let most = (long >> random.random_range(0..9u32)).max(2);
        let mut position = Position::goal(side);
        position.wander(random.random_range(1..most), random);
        Self { position, patience: 2 + position.distance * 2 / DEPTH }
    }

    /// Takes a step, strays a little, and starts anew at the end.
    pub fn go_to(&mut self, next: Position, random: &mut Random) {
        self.position = next;
        self.patience -= 1;
        self.position.wander(random.random_range(1..4), random);
        if self.position.distance == 0 || self.patience == 0 {
            *self = Self::new(next.side.into(), random);
        }
    }
}
