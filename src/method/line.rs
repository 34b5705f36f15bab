//! The parts of a board in the order that they are finished.

use crate::{Board, Direction, puzzle::Size};

/// A part of the board that is finished as one. Earlier lines compare lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    /// A row above the last two, from 0.
    Row(usize),
    /// The bottom two squares of a column left of the last two, from 0.
    Column(usize),
    /// The four squares at the bottom right.
    LastSquare,
}

/// The finished lines, and the tiles placed so far in the present one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settled {
    size: Size,
    /// Every square before this one is settled.
    square: usize,
    /// So is every square left of this column.
    column: usize,
}

/// Lists a board's lines in the order that they are finished.
pub fn lines(size: Size) -> impl Iterator<Item = Line> {
    let rows = (0..size.rows.saturating_sub(2)).map(Line::Row);
    let columns = (0..size.columns.saturating_sub(2)).map(Line::Column);
    rows.chain(columns).chain([Line::LastSquare])
}

/// Counts the lines before the first that is not finished.
pub fn finished_lines(board: &Board) -> usize {
    lines(board.size()).take_while(|line| line.is_finished(board)).count()
}

impl Line {
    /// Lists the squares of one of a size's lines, in reading order.
    pub fn squares(self, size: Size) -> impl ExactSizeIterator<Item = usize> {
        let (low, right) =
            (size.rows.saturating_sub(2), size.columns.saturating_sub(2));
        let (first, count, width) = match self {
            Self::Row(row) => (size.square(row, 0), size.columns, size.columns),
            Self::Column(column) => (size.square(low, column), 2, 1),
            Self::LastSquare => (size.square(low, right), 4, 2),
        };
        // No line is more than two squares high.
        let wrap = size.columns.saturating_sub(width);
        (0..count).map(move |n| first + n + if n < width { 0 } else { wrap })
    }

    /// Says whether each square holds what it does when solved.
    pub(super) fn is_finished(self, board: &Board) -> bool {
        self.squares(board.size()).all(|square| is_home(board, square))
    }

    /// Gives the directions along the line, and away from it.
    pub(super) fn axes(self) -> [Direction; 2] {
        match self {
            Self::Row(_) => [Direction::Right, Direction::Down],
            _ => [Direction::Down, Direction::Right],
        }
    }
}

impl Settled {
    /// Takes all that comes before a line, and its first tiles if it is a row.
    pub(super) fn new(size: Size, line: Line, placed: usize) -> Self {
        let (row, column) = match line {
            Line::Row(row) => (row, 0),
            Line::Column(column) => (size.rows - 2, column),
            Line::LastSquare => (size.rows - 2, size.columns - 2),
        };
        Self { size, square: size.square(row, placed), column }
    }

    /// Says whether a square's tile is finished.
    pub fn contains(self, square: usize) -> bool {
        square < self.square || self.size.locate(square).1 < self.column
    }
}

/// Says whether a square holds what it does when solved.
pub(super) fn is_home(board: &Board, square: usize) -> bool {
    let cells = board.cells();
    cells[square] == if square + 1 < cells.len() { owner(square) } else { 0 }
}

/// Gives the tile that belongs on a square.
pub(super) fn owner(square: usize) -> u16 {
    square as u16 + 1
}
