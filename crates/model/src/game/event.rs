//! What a game reports, for a view to draw and to put into words.

use super::HelpKind;
use crate::Record;
use rearrange::{Move, Unsolvable};

/// Something that an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Another game took the place of the one before.
    Replaced,
    /// The board or its rules changed in some other way than by a slide.
    NewBoard,
    /// A tile left one square for another.
    Slid(usize, usize),
    News(News),
    Refused(Refusal),
    Won,
    /// A ranked game ended, finished or not.
    Recorded(Box<Record>),
}

/// Something that the player should hear of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Situation(Situation),
    Scrambled,
    /// The blank tiles were claimed to be solved, and are not.
    FalseClaim,
    /// The last game is back, and stands so.
    Returned(Situation),
    Shuffling,
    Moved(Move),
    /// This tile could go more than one way.
    Choose(u16),
    Cancelled,
    /// The keys now act on the hole in this row and column, from 0.
    KeysUse(usize, usize),
    NothingToUndo,
    NothingToRedo,
    NothingToSolve,
    Seeking,
    /// A solution is marked or playing, with `left` moves from `next` on.
    Helping {
        kind: HelpKind,
        next: Move,
        left: usize,
        optimal: bool,
    },
    Paused,
    Stopped,
}

/// How a game stands when nothing else is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Placeholders,
    InOrder,
    UnderWay,
    Blindfold {
        is_blank: bool,
    },
    Unsolvable,
    Paused,

    /// The time is given if it is a result's score.
    Won {
        moves: usize,
        ranked_ms: Option<u32>,
        aid: Aid,
    },
}

/// The most help that a game has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    None,
    /// Hints or the tutor.
    Hints,
    /// Solve played so many of the moves.
    Solver(usize),
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotLoaded,
    Unsolvable(Unsolvable),
    Stuck { square: usize, tile: u16, need: Need },
}

/// What a tile that did not move would have needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    HoleBeside,
    HoleInLine,
    DragTowardHole,
}
