//! What a game is played by: its size, its goal and its mode.

use crate::{
    GameGoal, Mode,
    stored::{Fields, ReadError},
};
use rearrange::{Board, Size};

/// The parameters of a game. Results compete only under equal rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
    pub holes: usize,
    pub goal: GameGoal,
    pub mode: Mode,
}

impl Rules {
    /// Gives the rules for taking one board to a goal, or to Rows if that is
    /// another puzzle's.
    pub fn of(board: &Board, goal: &GameGoal) -> Self {
        let goal = if goal.fits(board) { goal.clone() } else { GameGoal::ROWS };
        let (size, holes) = (board.size(), board.holes().len());
        Self { size, holes, goal, mode: Mode::default() }
    }

    /// Gives the rules of the classic 15-puzzle.
    pub fn fifteen() -> Self {
        Self { size: Size { rows: 4, columns: 4 }, ..Self::default() }
    }

    /// Makes the board that wins.
    pub fn target(&self) -> Board {
        match &self.goal {
            GameGoal::Named(goal) => {
                goal.of(&Board::in_order(self.size, self.holes))
            }
            GameGoal::Own(board) => Board::clone(board),
        }
    }

    /// Names the rules in one word, for keys: `4x4x1`, `3x5x2:snake@relay`.
    pub fn key(&self) -> String {
        let Self { size: Size { rows, columns }, holes, goal, mode } = self;
        let mut key = format!("{rows}x{columns}x{holes}");
        if *goal != GameGoal::ROWS {
            key += &format!(":{}", goal.name());
        }
        if *mode != Mode::Single {
            key += &format!("@{mode}");
        }
        key
    }

    /// Gives the start of the key of every result under the rules.
    pub fn key_prefix(&self) -> String {
        self.key() + " "
    }

    /// Reverses [`Rules::key`].
    pub fn from_key(key: &str) -> Option<Self> {
        let (key, mode) = key.split_once('@').unwrap_or((key, "single"));
        let (shape, goal) = key.split_once(':').unwrap_or((key, "rows"));
        let mut numbers = shape.split('x').map(str::parse);
        let mut next = || numbers.next()?.ok();
        Self::named(&Board::solved(next()?, next()?, next()?).ok()?, goal, mode)
    }

    /// Gives the rules for a board with a goal and a mode that are named.
    pub fn named(board: &Board, goal: &str, mode: &str) -> Option<Self> {
        let mode: Mode = mode.parse().ok()?;
        let goal = GameGoal::read(goal).filter(|goal| goal.fits(board))?;
        Some(mode.first(&Self::of(board, &goal)))
            .filter(|rules| rules.size == board.size())
    }

    /// Reads a stored game's or result's first board, and its rules.
    pub(crate) fn read(fields: &Fields) -> Result<(Board, Self), ReadError> {
        let start = fields.board("start")?;
        let rules =
            Self::named(&start, fields.text("goal")?, fields.text("mode")?);
        Ok((start, rules.ok_or(ReadError::Damaged)?))
    }

    /// Gives a stored game or result the only rules that version 1 had.
    pub(crate) fn add_to_version_1(fields: &mut Fields) {
        fields.set("goal", &GameGoal::ROWS.name());
        fields.set("mode", Mode::Single.kind());
    }
}

impl Default for Rules {
    /// Gives the rules of the classic 8-puzzle.
    fn default() -> Self {
        let size = Size { rows: 3, columns: 3 };
        Self { size, holes: 1, goal: GameGoal::ROWS, mode: Mode::Single }
    }
}
