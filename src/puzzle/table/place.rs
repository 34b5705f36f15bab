//! Where in a row a board can be: in one cell, or in a cell for each square.

use crate::puzzle::{
    Board, BoardError,
    text::{is_bracket, tile},
};
use std::{fmt, ops::Range};

/// Four numbers side by side are too easily a board by chance.
const SIDES: std::ops::RangeInclusive<usize> = 3..=32;
/// Only so many numbers beside the squares are told from them.
const MOST_OTHERS: usize = 40;

/// The columns of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub first: usize,
    pub count: usize,
}

impl Place {
    /// Lists the places where a row has a board.
    pub fn all_in(cells: &[String]) -> Vec<Self> {
        let one = |first| Self { first, count: 1 };
        let alone =
            (0..cells.len()).filter(|&at| is_board(&cells[at])).map(one);
        let tiles: Vec<_> = cells.iter().map(|cell| square(cell)).collect();
        let (mut places, mut first) = (Vec::from_iter(alone), 0);
        for run in tiles.split(Option::is_none) {
            let run: Vec<_> = run.iter().flatten().copied().collect();
            let shift =
                |place: Self| Self { first: first + place.first, ..place };
            places.extend(squares_in(&run).into_iter().map(shift));
            first += run.len() + 1;
        }
        places
    }

    /// Reads a row's board.
    pub fn read(self, cells: &[String]) -> Result<Board, BoardError> {
        let cell = |at: usize| cells.get(at).map_or("", |cell| cell.trim());
        if self.count == 1 {
            return cell(self.first).parse();
        }
        let tiles =
            self.columns().map(|at| tile(cell(at).trim_matches(is_bracket)));
        let tiles = tiles.collect::<Result<Vec<_>, _>>()?;
        let words: Vec<_> = tiles.iter().map(u16::to_string).collect();
        let side = self.count.isqrt();
        let board: Board =
            format!("{side}x{side}:{}", words.join(",")).parse()?;
        Ok(board)
    }

    /// Gives the columns.
    pub fn columns(self) -> Range<usize> {
        self.first..self.first + self.count
    }

    /// Says whether two places share a column.
    pub fn overlaps(self, other: Self) -> bool {
        self.first < other.columns().end && other.first < self.columns().end
    }
}

impl fmt::Display for Place {
    /// Numbers the columns from 1, as `--column` takes them.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.count {
            1 => write!(out, "column {}", self.first + 1),
            _ => {
                write!(out, "columns {}-{}", self.first + 1, self.columns().end)
            }
        }
    }
}

/// Says whether a cell is a board and nothing else. A name and its value is
/// code, and a short number is more likely a count.
fn is_board(cell: &str) -> bool {
    let label = cell.split_once(':').map_or("", |(label, _)| label);
    let is_code = cell.contains('=')
        || label.contains(|c: char| c.is_alphabetic() && c != 'x');
    let is_number = cell.len() < 9 && cell.parse::<f64>().is_ok();
    !is_code && !is_number && cell.parse::<Board>().is_ok()
}

/// Reads a cell as one square, which may have a list's bracket beside it.
fn square(cell: &str) -> Option<u16> {
    tile(cell.trim().trim_matches(is_bracket)).ok()
}

/// Finds the largest square boards in a run of numbers. A run that has just the
/// count of a square is one board, or a bad one, and holds no smaller.
fn squares_in(run: &[u16]) -> Vec<Place> {
    let is_square = run.len().isqrt().pow(2) == run.len();
    let most_others = if is_square { 0 } else { MOST_OTHERS };
    let counts = SIDES.rev().map(|side| side * side).filter(|&count| {
        run.len().checked_sub(count).is_some_and(|rest| rest <= most_others)
    });
    let places = |count: usize| -> Vec<Place> {
        let windows = run.windows(count).enumerate();
        let boards = windows.filter(|(_, tiles)| is_complete(tiles));
        boards.map(|(first, _)| Place { first, count }).collect()
    };
    counts.map(places).find(|places| !places.is_empty()).unwrap_or_default()
}

/// Says whether numbers are each tile once, with 0 or the highest for the hole.
pub fn is_complete(tiles: &[u16]) -> bool {
    let mut seen = vec![false; tiles.len()];
    tiles.iter().map(|&tile| usize::from(tile)).all(|tile| {
        tile <= tiles.len()
            && !std::mem::replace(&mut seen[tile % tiles.len()], true)
    })
}
