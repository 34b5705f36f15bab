//! Reads a table of boards, such as a spreadsheet's CSV, by its columns.
//!
//! [`rows`] cuts the text into cells, [`place`] finds the boards in one row, and
//! [`layout`] settles on the columns that most rows agree on (docs/command.md).

mod layout;
mod place;
mod rows;

pub use layout::Request;

use super::{Board, Excerpt, text::names_goal};
use layout::Layout;
use place::Place;
use rows::{Cells, RowReader};

/// Yields every row of a table whose text arrives in pieces.
pub struct TableReader {
    layout: Layout,
    /// Each square's column, or the one column of the board.
    order: Vec<usize>,
    rows: RowReader,
}

/// One row, with its cells as they were written.
#[derive(Debug, PartialEq, Eq)]
pub struct TableRow {
    /// Where it starts in the text, from 1.
    pub line: usize,
    /// As many as it has, which may be fewer than the header has.
    pub cells: Vec<String>,
    /// What it is.
    pub kind: RowKind,
}

/// What a row of a table is.
#[derive(Debug, PartialEq, Eq)]
pub enum RowKind {
    /// It is empty, or a comment, or stands above the header.
    Filler,
    /// It names the columns.
    Header,
    /// It has only a few words, in its first cell.
    Title,
    /// It has a board, or should have one. The error is a sentence.
    Board(Result<Board, String>),
    /// The cell before its board labels that as the goal.
    Goal(Board),
}

/// Why a table cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    /// No row has the name of a column that is needed.
    #[error("It needs a header row with the columns \"board\" and \"{0}\".")]
    NoHeader(String),
    /// Two columns have the name of one that is needed.
    #[error("It needs just one column \"{0}\".")]
    Twice(String),
    /// The column that was asked for is not there.
    #[error(
        "It has no column {0}: give --column a name from the header, a number \
         such as 2, or a range such as 2-10."
    )]
    NoColumn(Excerpt),
    /// More than one column could hold the board.
    #[error(
        "The board could be in {0} or in {1}: choose with --column, or name \
         the right column \"board\"."
    )]
    Unclear(String, String),
    /// A quote runs to the end of the text, or for ten million characters.
    #[error(
        "Line {0} opens a quote that is never closed: close it, or remove it."
    )]
    OpenQuote(usize),
    /// A row has over ten million characters.
    #[error("Line {0} is too long: over ten million characters.")]
    TooLong(usize),
}

impl TableReader {
    /// Finds the columns from the start of a text, or from all of it if
    /// `is_whole`. It gives none if the text is plain board text.
    ///
    /// That start has still to be pushed.
    pub fn open(
        start: &str,
        is_whole: bool,
        request: &Request,
    ) -> Result<Option<Self>, TableError> {
        let layout = Layout::find(start, is_whole, request)?;
        Ok(layout.map(|layout| Self {
            rows: RowReader::new(layout.delimiter),
            order: layout.board.order(&layout.header),
            layout,
        }))
    }

    /// Takes more text.
    pub fn push(&mut self, text: &str) {
        self.rows.push(text);
    }

    /// Takes the end of the text.
    pub fn end(&mut self) {
        self.rows.end();
    }

    /// Gives the character between cells.
    pub fn delimiter(&self) -> char {
        self.layout.delimiter.into()
    }

    /// Gives each column's name. Without a header, all are empty.
    pub fn header(&self) -> &[String] {
        &self.layout.header
    }

    /// Gives the columns that hold the board.
    pub fn board_columns(&self) -> std::ops::Range<usize> {
        self.layout.board.columns()
    }

    /// Gives the column of each row's own goal, if there is one.
    pub fn goal_column(&self) -> Option<usize> {
        self.layout.goal
    }

    /// Gives the column that the request needed.
    pub fn needed_column(&self) -> Option<usize> {
        self.layout.needed
    }

    /// Tells what a row is. A last column of moves gets back any separators
    /// that were typed in it without quotes.
    fn kind_of(&self, line: usize, cells: &mut Vec<String>) -> RowKind {
        let Layout { header, header_line, board, needed, .. } = &self.layout;
        let filled = cells.iter().filter(|c| !c.trim().is_empty()).count();
        match line.cmp(header_line) {
            std::cmp::Ordering::Equal => return RowKind::Header,
            std::cmp::Ordering::Less => return RowKind::Filler,
            _ if filled == 0 => return RowKind::Filler,
            _ => {}
        }
        let (width, delimiter) = (header.len(), self.delimiter().to_string());
        while cells.len() > width
            && cells.pop_if(|c| c.trim().is_empty()).is_some()
        {}
        let is_ragged = cells.len() > width;
        if is_ragged {
            let joined = cells.split_off(width - 1).join(&delimiter);
            cells.push(joined);
        }
        let found = match is_ragged && *needed != Some(width - 1) {
            true => Err(format!(
                "The row has more cells than the others: put quotes round any \
                 cell with \"{delimiter}\" in it."
            )),
            false
                if cells
                    .iter()
                    .take(board.columns().end)
                    .skip(board.first)
                    .all(|c| c.trim().is_empty()) =>
            {
                Err("The row has no board.".into())
            }
            false => Place::read(cells, &self.order)
                .map_err(|error| error.to_string()),
        };
        let label =
            board.columns().start.checked_sub(1).and_then(|at| cells.get(at));
        let first = cells[0].trim();
        match found {
            Ok(board)
                if needed.is_none() && label.is_some_and(|l| names_goal(l)) =>
            {
                RowKind::Goal(board)
            }
            Err(_) if first.starts_with("# ") || first.starts_with("```") => {
                RowKind::Filler
            }
            Err(_) if filled == 1 && width > 1 && is_title(first) => {
                RowKind::Title
            }
            found => RowKind::Board(found),
        }
    }
}

impl Iterator for TableReader {
    type Item = Result<TableRow, TableError>;

    /// Gives the next row, unless more text is needed to tell where it ends.
    fn next(&mut self) -> Option<Self::Item> {
        Some(self.rows.next()?.map(|Cells { line, mut cells }| {
            let kind = self.kind_of(line, &mut cells);
            TableRow { line, cells, kind }
        }))
    }
}

/// Says whether a cell is words, and no failed attempt at a board.
fn is_title(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
        && cell.matches(|c: char| c.is_ascii_digit()).count() < 4
}
