//! What can happen to a game, and what the game says about it.

use super::{Input, Purpose};
use crate::stored::Record;
use rearrange::{Board, Move};

/// An input from the player, the console, a timer or the solver.
pub enum Action {
    Load,
    SetBoard(Board),
    /// Swaps the two tiles that make the board solvable.
    Mend,
    Shuffle(usize),
    Scramble,
    Input(Input),
    Ask(Purpose),
    /// The solver's reply to [`Help::Seeking`](super::Help::Seeking).
    Answer {
        id: u64,
        moves: Vec<Move>,
        optimal: bool,
    },
    Stop,
    PlayOrPause,
    Step,
    /// The next move of a shuffle or a played solution is due.
    Tick,
    Hide,
    Show,
}

/// When an action happened.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// On a clock that never jumps.
    pub ms: f64,
    /// In milliseconds since 1970, only to date a result.
    pub date: u64,
}

/// What an action did, beyond what the state shows.
#[derive(Default)]
pub struct Report {
    /// Whether the board must be drawn afresh, slides and all.
    pub new_board: bool,
    /// The squares that a tile left and reached, in order.
    pub slides: Vec<(usize, usize)>,
    /// The square of a tile that could not move.
    pub stuck: Option<usize>,
    pub notice: Notice,
    /// A result to keep.
    pub record: Option<Record>,
}

/// A sentence for the player.
#[derive(Debug, Default, PartialEq, Eq)]
pub enum Notice {
    #[default]
    None,
    Status(String),
    /// For the ear only, since the eye has the board.
    Spoken(String),
    Alert(String),
}

impl Notice {
    /// Makes a status of fixed text.
    pub(super) fn status(text: &str) -> Self {
        Self::Status(text.into())
    }
}
