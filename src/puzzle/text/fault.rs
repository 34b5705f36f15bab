//! Why text makes no board, and the sentence for each fault.

use crate::puzzle::{BoardError, Cause, Excerpt, Size};

/// What is wrong with some text, before its numbers are a board's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Fault {
    #[error("There is no board here: write rows such as 1 2 3/4 5 6/7 8 0.")]
    Empty,
    #[error(
        "{} rows of {} need {} numbers, but there are {found}.",
        size.rows, size.columns, size.squares()
    )]
    WrongCount { size: Size, found: usize },
    #[error("{0} is no tile: write a whole number, or 0 for a hole.")]
    NotANumber(Excerpt),
    #[error("{0} is too high for a tile: put spaces between the numbers.")]
    HugeNumber(Excerpt),
    #[error("A list of {count} makes no square board: {lacks}.")]
    NotSquare { count: usize, lacks: Lack },
    #[error(
        "The heading says {} rows of {}, but there are {} rows of {}.",
        stated.rows, stated.columns, found.rows, found.columns
    )]
    OtherSize { stated: Size, found: Size },
    #[error("The text holds {0} boards, not one.")]
    Several(usize),
    #[error(
        "These look like two boards side by side: put one under the other."
    )]
    SideBySide,
    #[error(
        "This line holds two boards: put the goal on a line of its own after \
         \"Goal:\", or name their columns \"board\" and \"goal\"."
    )]
    TwoInALine,
    #[error(
        "There is one number too many, and it could be the {0} at either end: \
         add a header that names each column, or remove that number."
    )]
    EitherEnd(Excerpt),
    #[error(
        "{0} has no hole. A spreadsheet drops a leading zero: put the 0 back, \
         and format the column as text."
    )]
    LostZero(Excerpt),
    #[error("{0} is a spreadsheet's error value, where a board should be.")]
    SheetError(&'static str),
    #[error(
        "This is PDDL, which is not read: write the tiles as rows of numbers."
    )]
    Pddl,
    #[error(
        "This is a link, and no board: open it, and copy the board's numbers."
    )]
    Link,
    #[error(
        "These are moves without a board: give the board that they start from."
    )]
    Moves,
    #[error("A # starts a comment, so it cannot be the hole: write 0 or _.")]
    HashHole,
    #[error("The text is too long: over a million characters.")]
    TooLong,
    #[error("This is not plain text.")]
    Binary,
    #[error(
        "The second line could be a ruled line or a row of holes: write --- \
         for a rule, or 0 for a hole."
    )]
    RuleOrHoles,
    #[error("The board's brackets do not pair up.")]
    Unpaired,
    #[error("{0} stands outside the brackets of the board's rows.")]
    OutsideBrackets(Excerpt),
}

/// What a list that is no square most likely lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each has its sentence")]
pub enum Lack {
    #[error("put spaces between the numbers, and / between the rows")]
    Spaces,
    #[error("mark the rows with / or line ends")]
    RowMarks,
    #[error("write 0 for the hole, and / between the rows")]
    Hole,
}

impl Fault {
    /// Makes the public error, which does not show its fault's type.
    pub fn error(self) -> BoardError {
        Cause::Text(self).error()
    }
}
