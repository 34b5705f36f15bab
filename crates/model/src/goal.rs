//! A game's goal: a named order, or a board that the player gave.

use crate::fragment::read_id;
use rearrange::{Board, Goal};
use std::rc::Rc;

/// Where a game's tiles are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameGoal {
    Named(Goal),
    Own(Rc<Board>),
}

impl GameGoal {
    /// The goal unless another is chosen.
    pub const ROWS: Self = Self::Named(Goal::Rows);

    /// Takes a board as a goal, by its name if it has one.
    pub fn of(board: Board) -> Self {
        let name = Goal::ALL.into_iter().find(|goal| goal.of(&board) == board);
        name.map_or_else(|| Self::Own(board.into()), Self::Named)
    }

    /// Says whether the goal suits a board's size and tiles.
    pub fn fits(&self, board: &Board) -> bool {
        match self {
            Self::Named(_) => true,
            Self::Own(own) => own.goal() == board.goal(),
        }
    }

    /// Writes the goal for links and stored data: `snake`, or `2x2:2,1,3,0`.
    pub fn name(&self) -> String {
        match self {
            Self::Named(goal) => goal.name().into(),
            Self::Own(board) => board.to_id(),
        }
    }

    /// Reverses [`GameGoal::name`].
    pub fn read(text: &str) -> Option<Self> {
        Goal::named(text)
            .map(Self::Named)
            .or_else(|| read_id(text).map(Self::of))
    }
}
