//! Where in a row a board can be: in one cell, or in a cell for each square.

use crate::puzzle::{
    Board, BoardError,
    text::{is_bracket, plain_form, tile},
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
        let tiles: Vec<_> =
            cells.iter().map(|cell| square(cell).ok()).collect();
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

    /// Reads a row's board. `order` gives each square's column.
    pub fn read(
        cells: &[String],
        order: &[usize],
    ) -> Result<Board, BoardError> {
        let cell = |&at: &usize| cells.get(at).map_or("", |cell| cell.trim());
        if let [only] = order {
            return cell(only).parse();
        }
        let tiles = order.iter().map(|at| Ok(square(cell(at))?.to_string()));
        let tiles = tiles.collect::<Result<Vec<_>, BoardError>>()?;
        let side = order.len().isqrt();
        format!("{side}x{side}:{}", tiles.join(",")).parse()
    }

    /// Gives each square's column. Names such as `a` to `i`, or `t0` to `t8`, set
    /// the order of the squares, wherever their columns have been moved.
    pub fn order(self, names: &[String]) -> Vec<usize> {
        let key = |&at: &usize| {
            let name = names.get(at)?.trim().to_lowercase();
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = name[stem.len()..].parse::<u32>().ok();
            (name.len() == 1 || number.is_some())
                .then(|| (stem.to_string(), number))
        };
        let mut order: Vec<_> = self.columns().collect();
        let keys: Option<Vec<_>> = order.iter().map(key).collect();
        // With several stems, as in a spreadsheet's A1, B1, C1, the names say no order.
        let is_one_series = |keys: &Vec<(String, Option<u32>)>| {
            keys.iter().all(|key| key.1.is_none())
                || keys.iter().all(|key| key.0 == keys[0].0)
        };
        if keys.as_ref().is_some_and(is_one_series) {
            order.sort_by_key(key);
        }
        order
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
fn square(cell: &str) -> Result<u16, BoardError> {
    let cell: String = cell.chars().filter_map(plain_form).collect();
    tile(cell.trim().trim_matches(is_bracket))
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
