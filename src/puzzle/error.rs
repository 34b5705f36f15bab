//! Why text makes no board, or no moves, and the sentence for each cause.

use super::{By, Fault, Size};
use std::fmt;

/// Why some text, rows or sizes make no board, as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct BoardError {
    cause: Box<Cause>,
    line: Option<usize>,
}

/// Why some move notation cannot be played, naming the move at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct MoveError {
    pub(super) number: usize,
    pub(super) term: Excerpt,
    pub(super) cause: MoveCause,
    /// The other reading, if all the moves are legal by it.
    pub(super) legal_by: Option<By>,
}

/// What is wrong with a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Cause {
    #[error(transparent)]
    Text(Fault),
    #[error("A board has 2 to 32 rows, not {0}.")]
    Rows(usize),
    #[error("A board has 2 to 32 columns, not {0}.")]
    Columns(usize),
    #[error(
        "A {}x{} board has 1 to {} holes, not {holes}.",
        size.columns, size.rows, size.squares() - 1
    )]
    Holes { size: Size, holes: usize },
    #[error(
        "The board's row {row} is too {}: it needs {needs} squares and has \
         {has}.",
        if has < needs { "short" } else { "long" }
    )]
    UnevenRow { row: usize, needs: usize, has: usize },
    #[error("The board has no hole: write 0 for the empty square.")]
    NoHole,
    #[error("The board has only holes and no tile.")]
    NoTile,
    #[error("Tile {tile} is there twice, and tile {missing} is missing.")]
    Twice { tile: u16, missing: usize },
    #[error(
        "Tile {tile} is too high for a board of {count} tiles, and tile \
         {missing} is missing."
    )]
    TooHigh { tile: u16, count: usize, missing: usize },
}

/// What is wrong with one term of move notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum MoveCause {
    #[error("is no move: write U, D, L or R, as in \"U L2\" or \"6U 3L\"")]
    Malformed,
    #[error("is not legal on the board at that point")]
    Illegal,
    #[error("needs its tile, as in \"6U\", with several holes")]
    NoTile,
    #[error(
        "needs its direction, as in \"6U\", since the tile can go two ways"
    )]
    Ambiguous,
}

/// A piece of the user's text for a message: quoted, and cut short if long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl BoardError {
    /// The error for text past the limit, for callers that check before copying.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn too_long() -> Self {
        Fault::TooLong.error()
    }

    /// Gives the cause, for a page that words it in the player's language.
    #[cfg(feature = "internal")]
    pub fn reason(&self) -> &Cause {
        &self.cause
    }

    /// Gives the line, from 1, where the bad board starts in a text of boards.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Notes the line.
    pub(super) fn at(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

impl MoveError {
    /// Gives the move's number, its text and its fault, for a page to word.
    #[cfg(feature = "internal")]
    pub fn parts(&self) -> (usize, &Excerpt, MoveCause) {
        (self.number, &self.term, self.cause)
    }
}

impl fmt::Display for BoardError {
    /// Writes the line, if it matters, and the cause.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "The board at line {line} is bad. ")?;
        }
        self.cause.fmt(out)
    }
}

impl fmt::Display for MoveError {
    /// Names the move and its fault, and a reading that has none.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Move {}, {}, {}.", self.number, self.term, self.cause)?;
        self.legal_by.map_or(Ok(()), |by| {
            write!(out, " The moves are legal if read as the way the {by} goes (by: \"{by}\").")
        })
    }
}

impl Excerpt {
    /// Keeps the start of some text.
    pub fn of(text: &str) -> Self {
        let mut letters = text.chars();
        let mut start: String = letters.by_ref().take(24).collect();
        start.extend(letters.next().map(|_| '…'));
        Self(start)
    }

    /// Gives the text without quotes.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Excerpt {
    /// Writes the text in quotes.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\"{}\"", self.0)
    }
}

impl Cause {
    /// Makes the public error, which does not show its cause's type.
    pub fn error(self) -> BoardError {
        BoardError { cause: self.into(), line: None }
    }
}
