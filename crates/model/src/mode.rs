//! The modes of speed play. All that differs between them is in this file.

use crate::{GameGoal, Rules};
use rearrange::{Board, Size};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// What counts as a finish, and as its score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// One board against the clock.
    #[default]
    Single,
    /// So many boards, each following at once.
    Marathon(usize),
    /// Each square size, down to 2x2.
    Relay,
    FewestMoves,
    Blindfold,
}

impl Mode {
    /// The boards that a marathon may have.
    pub const BOARDS: RangeInclusive<usize> = 2..=1000;

    /// Says whether the score is the moves, so that Undo and pauses are free.
    pub fn scores_moves(self) -> bool {
        self == Self::FewestMoves
    }

    /// Says whether the clock runs from the first look, the tiles go blank at
    /// the first move, and the player must claim the finish.
    pub fn is_blind(self) -> bool {
        self == Self::Blindfold
    }

    /// Gives the rules of the first board, for a player who has others.
    pub fn first(self, rules: &Rules) -> Rules {
        match self {
            Self::Relay => {
                square(rules, rules.size.rows.min(rules.size.columns))
            }
            mode => Rules { mode, ..rules.clone() },
        }
    }

    /// Gives the rules of the next board, after so many of which one was the last.
    pub fn next(self, last: &Rules, solved: usize) -> Option<Rules> {
        match self {
            Self::Marathon(boards) if solved < boards => Some(last.clone()),
            Self::Relay if last.size.rows > 2 => {
                Some(square(last, last.size.rows - 1))
            }
            _ => None,
        }
    }

    /// Counts the boards of a game that starts at some size.
    pub fn boards(self, first: Size) -> usize {
        match self {
            Self::Marathon(boards) => boards,
            Self::Relay => first.rows - 1,
            _ => 1,
        }
    }

    /// Names the mode without its number.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Marathon(_) => "marathon",
            Self::Relay => "relay",
            Self::FewestMoves => "fewest-moves",
            Self::Blindfold => "blindfold",
        }
    }

    /// Reverses [`Mode::kind`], given a marathon's boards.
    pub fn of_kind(kind: &str, boards: usize) -> Option<Self> {
        let all = [
            Self::Single,
            Self::Marathon(boards),
            Self::Relay,
            Self::FewestMoves,
            Self::Blindfold,
        ];
        all.into_iter().find(|mode| mode.kind() == kind)
    }
}

impl fmt::Display for Mode {
    /// Writes the name that stored data uses: `single`, `marathon-10`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marathon(boards) => write!(out, "marathon-{boards}"),
            _ => out.write_str(self.kind()),
        }
    }
}

impl FromStr for Mode {
    type Err = ();

    /// Reads that name.
    fn from_str(name: &str) -> Result<Self, ()> {
        let boards =
            name.strip_prefix("marathon-").and_then(|n| n.parse().ok());
        let marathon =
            boards.filter(|n| Self::BOARDS.contains(n)).map(Self::Marathon);
        marathon
            .or(Self::of_kind(name, 0)
                .filter(|&mode| mode != Self::Marathon(0)))
            .ok_or(())
    }
}

/// Gives a relay's rules at one side. Only a named goal has every size.
fn square(rules: &Rules, side: usize) -> Rules {
    let size = Size { rows: side, columns: side };
    let board = Board::in_order(size, rules.holes.min(size.squares() - 1));
    let is_named = matches!(rules.goal, GameGoal::Named(_));
    let goal = if is_named { &rules.goal } else { &GameGoal::ROWS };
    Rules { mode: Mode::Relay, ..Rules::of(&board, goal) }
}
