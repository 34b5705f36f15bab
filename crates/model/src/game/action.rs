//! What can happen to a game.

use super::{Game, GameKind, HelpKind};
use crate::{GameGoal, Rules, solver::Answer};
use rearrange::{Board, Direction};

/// An input from the player, the console, a timer or the solver.
#[derive(Clone)]
pub enum GameAction {
    Load,
    SetBoard(Board, GameGoal),
    /// Swaps the two tiles that make the board solvable.
    Mend,
    Shuffle(usize),
    Scramble,
    /// Scrambles under other rules.
    NewGame(Rules),
    SetGoal(GameGoal),
    /// Opens a daily puzzle, a challenge, a level or a lesson.
    Begin(GameKind),
    /// Starts from a board with the tutor.
    Practise(Board),
    /// Starts the same game again from its first board.
    Retry,
    /// Starts from a position of a reviewed game, whose first board had some rules.
    TryFrom(Board, Rules),
    /// Goes on with a saved game.
    Resume(Box<Game>),
    /// Takes what another tab has made of this game, in its place.
    CatchUp(Box<Game>),

    /// The game's options have changed.
    Refresh,
    /// Changes places with the last game that was replaced.
    BackToLast,
    Input(Input),
    Ask(HelpKind),
    /// The solver's answer to [`Game::question`](super::Game::question).
    Answer(Answer),
    Stop,
    PlayOrPause,
    Step,
    /// So many moves of a shuffle or a played solution are due.
    Tick(usize),
    /// Stops the clock and hides the board, until the next action but an input.
    Pause,
    Hide,
    Show,
}

impl GameAction {
    /// Says whether a paused game goes on because of it.
    pub(super) fn ends_pause(&self) -> bool {
        !matches!(
            self,
            Self::Input(_)
                | Self::Pause
                | Self::Hide
                | Self::Show
                | Self::CatchUp(_)
        )
    }
}

/// Something the player does to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Click(usize),
    /// A pointer has come to the second square, from the first or from outside.
    Hover(Option<usize>, usize),
    Swipe(usize, Direction),
    /// From one square to another, on a board whose squares can be swapped.
    Drag(usize, usize),
    Arrow(Direction),
    NextHole,
    Cancel,
    /// Says that the blank tiles are solved.
    Claim,
    /// Says the same by a button, which a pointer has had to travel to.
    ClaimByButton,
    Undo,
    /// Undoes all but so many slides.
    GoBackTo(usize),
    Redo,
}

/// When an action happened.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// On a clock that never jumps.
    pub ms: f64,
    /// In milliseconds since 1970, only to date a result.
    pub date: u64,
}
