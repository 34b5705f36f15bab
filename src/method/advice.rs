//! What the method says about a board.

use super::{Line, Settled};
use crate::{Direction, Move};

/// The next move, and the reasons for it from the widest to the narrowest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The first line that is not finished.
    pub line: Line,
    /// The squares whose tiles never move again.
    pub settled: Settled,
    /// What is being done with the tile in hand.
    pub aim: Aim,
    /// The tile in hand.
    pub tile: u16,
    /// The square where the aim leaves the tile in hand.
    pub square: usize,
    /// What the next move does for the aim.
    pub purpose: Purpose,
    /// The next move.
    pub next: Move,
}

/// A stage of a line. Stages come in this order, and some may be skipped.
///
/// A line's last two tiles are its pair, and its last square is the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Bring a tile that is not of the pair to its own square.
    Place,
    /// Take the last tile two squares from the line, as it is in the way.
    TakeAway {
        /// The tile that is to be parked next. It may be moved meanwhile.
        partner: u16,
    },
    /// Bring the last tile but one to the corner.
    ///
    /// This alone may end early: in `TurnIn`, if the pair meet on the way.
    Park {
        /// The last tile.
        partner: u16,
    },
    /// Bring the last tile next to the corner, just outside the line.
    Follow {
        /// The parked tile, which stays still.
        partner: u16,
    },
    /// Slide the pair home. Each is in hand in its turn.
    TurnIn {
        /// The tile that slides along the line: the lower one, but for luck.
        first: u16,
        /// The tile that then slides into the line.
        second: u16,
    },
    /// Send the last three tiles round until the one in hand is home.
    Circle {
        /// The way that the tiles go. The hole goes the other way.
        clockwise: bool,
    },
}

/// What one move is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It brings the hole nearer to the front of the tile in hand.
    Walk(Walk),
    /// It slides the tile in hand toward its square.
    Slide,
    /// It slides the next of the last three tiles round.
    Circle,
}

/// The hole's way to the square that the tile in hand slides to next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The square that the hole is going to.
    pub to: usize,
    /// The side of the tile that `to` is on, and so the way it will slide.
    pub side: Direction,
    /// The side of the tile to pass on, while the hole has to get round it.
    pub round: Option<Direction>,
    /// Another tile that the walk must go round, as it could slide into the way.
    pub leave: Option<u16>,
    /// Whether the walk has to move such a tile, which is safe from one side only.
    /// Then no rule describes the walk, and its moves must be named.
    pub is_exact: bool,
    /// The squares that the hole will visit, ending with `to`.
    pub route: Vec<usize>,
}

/// Why the method has nothing to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoAdvice {
    /// Nothing is left to do.
    #[error("The board is solved.")]
    Solved,
    /// No moves solve the board.
    #[error("The board cannot be solved.")]
    Unsolvable,
    /// The method is for one hole.
    #[error("The method is for boards with one hole.")]
    SeveralHoles,
}
