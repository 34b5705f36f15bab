//! Reads board text (docs/board-text.md).
//!
//! [`tokenizer`] turns text into [`line::TextLine`]s, [`reader`] finds where each
//! board's lines end, and [`grid`] makes those lines a board.

mod cell;
mod fault;
mod grid;
mod in_line;
mod label;
mod letters;
mod line;
mod lookalike;
mod padding;
mod prose;
mod reader;
mod tokenizer;

pub use cell::tile;
pub use fault::{Fault, Lack};
pub use in_line::boards_in_line;
pub use label::names_goal;
pub use prose::{is_bracket, plain_form};
pub use reader::{BoardReader, Found};

use super::{Board, BoardError, Size};
use std::str::FromStr;

/// A longer board, or line, is refused before any work is done on it.
const MOST_CHARACTERS: usize = 1_000_000;

impl FromStr for Board {
    type Err = BoardError;

    /// Reads a board in any of the forms that people type, paste and save.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(Fault::TooLong.error());
        }
        if let Some(board) = read_clean(text) {
            return Ok(board);
        }
        let mut boards = BoardReader::of(text).all(false)?;
        match boards.len() {
            0 => Err(Fault::Empty.error()),
            1 => Ok(boards.remove(0)),
            count => Err(Fault::Several(count).error()),
        }
    }
}

impl Board {
    /// Reads every board of a text: one to a line, or in blocks.
    ///
    /// The first bad one is the error, which gives its [line](BoardError::line).
    ///
    /// ```
    /// let text = "Start:\n1 2\nb 3\n\nGoal:\n1 2\n3 b";
    /// let boards = rearrange::Board::read_all(text)?;
    /// assert_eq!(format!("{boards:?}"), "[Board(1 2/0 3), Board(1 2/3 0)]");
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn read_all(text: &str) -> Result<Vec<Self>, BoardError> {
        BoardReader::of(text).all(true)
    }

    /// Reads one board, or a start and its goal. The goal is the second board,
    /// unless only the first is labelled as one.
    pub fn read_pair(text: &str) -> Result<(Self, Option<Self>), BoardError> {
        match text.parse() {
            Err(error) if error == Fault::Several(2).error() => {
                let mut boards = Self::read_all(text)?;
                let labels: Vec<_> =
                    BoardReader::of(text).map(|found| found.is_goal).collect();
                let goal = boards.remove(usize::from(labels != [true, false]));
                Ok((boards.remove(0), Some(goal)))
            }
            one => Ok((one?, None)),
        }
    }

    /// Files of more bytes hold too many characters in any encoding.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) const MOST_FILE_BYTES: usize = 4 * MOST_CHARACTERS;

    /// Writes the board as a Tatham game ID, which states its own size.
    pub fn to_id(&self) -> String {
        let Size { rows, columns } = self.size();
        let list = self.to_string().replace([' ', '/'], ",");
        format!("{columns}x{rows}:{list}")
    }
}

/// Reads text as [`Board`] writes it. A large table is full of such cells, and
/// this is far quicker than trying each form.
fn read_clean(text: &str) -> Option<Board> {
    let tile =
        |cell: &str| cell.parse().ok().filter(|_| !cell.starts_with('+'));
    let row =
        |row: &str| row.split(' ').map(tile).collect::<Option<Vec<u16>>>();
    let rows: Vec<_> = text.split('/').map(row).collect::<Option<_>>()?;
    Board::from_rows(&rows).ok()
}
