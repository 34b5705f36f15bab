//! The geometry of a board. A square is an index in reading order.

use super::{BoardError, Direction, error::Cause};
use std::ops::RangeInclusive;

/// A board's rows and columns, each from 2 to 32.
///
/// A square is an index in reading order, from 0.
///
/// ```
/// use rearrange::{Direction, Size};
///
/// let size = Size::new(3, 4)?;
/// assert_eq!((size.square(1, 2), size.locate(6)), (6, (1, 2)));
/// assert_eq!(size.step(6, Direction::Down), Some(10));
/// assert_eq!(size.distance(0, 11), 5);
/// # Ok::<(), rearrange::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The squares from top to bottom.
    pub rows: usize,
    /// The squares from left to right.
    pub columns: usize,
}

impl Size {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<usize> = 2..=32;

    /// Makes a size, if both sides are among the [`SIDES`](Self::SIDES).
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if !Self::SIDES.contains(&rows) {
            return Err(Cause::Rows(rows).error());
        }
        if !Self::SIDES.contains(&columns) {
            return Err(Cause::Columns(columns).error());
        }
        Ok(Self { rows, columns })
    }

    /// Counts the squares.
    pub fn squares(self) -> usize {
        self.rows * self.columns
    }

    /// Gives a square's row and column, from 0.
    pub fn locate(self, square: usize) -> (usize, usize) {
        let columns = self.columns.max(1);
        (square / columns, square % columns)
    }

    /// Gives the square at a row and column.
    pub fn square(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    /// Gives the next square in a direction, unless the wall is there.
    pub fn step(self, square: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.locate(square);
        match direction {
            Direction::Up => (row > 0).then(|| square - self.columns),
            Direction::Down => {
                (row + 1 < self.rows).then(|| square + self.columns)
            }
            Direction::Left => (column > 0).then(|| square - 1),
            Direction::Right => (column + 1 < self.columns).then(|| square + 1),
        }
    }

    /// Lists the squares that share an edge with this one.
    pub fn beside(self, square: usize) -> impl Iterator<Item = usize> {
        Direction::ALL.into_iter().filter_map(move |way| self.step(square, way))
    }

    /// Counts the steps between two squares of an empty board.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from, to) = (self.locate(from), self.locate(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }
}
