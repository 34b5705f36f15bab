//! The part of a board that is still to solve, and the line to solve next.

use crate::puzzle::{Board, Size};

/// The squares from a row and column to the bottom right: at least 2x2.
#[derive(Clone, Copy)]
pub struct Region {
    size: Size,
    tiles: usize,
    top: usize,
    left: usize,
}

impl Region {
    /// Peels off the solved lines in solving order; none if all is solved.
    pub fn unsolved(board: &Board) -> Option<Self> {
        let (size, tiles) = (board.size(), board.places().len());
        let mut region = Self { size, tiles, top: 0, left: 0 };
        let is_right = |&square: &usize| {
            usize::from(board.cells()[square]) == goal_tile(square, tiles)
        };
        while region.line().iter().all(is_right) {
            match region {
                _ if region.is_last() => return None,
                _ if region.takes_column() => region.left += 1,
                _ => region.top += 1,
            }
        }
        Some(region)
    }

    /// Lists the squares to solve next: a row, a column, or the last four.
    pub fn line(self) -> Vec<usize> {
        let Size { rows, columns } = self.shape();
        let (count, stride) = match self {
            _ if self.is_last() => return self.squares().collect(),
            _ if self.takes_column() => (rows, self.size.columns),
            _ => (columns, 1),
        };
        let first = self.size.square(self.top, self.left);
        (0..count).map(|index| first + index * stride).collect()
    }

    /// Gives the step from a square of the line into the rest of the region.
    pub fn inward(self) -> usize {
        if self.takes_column() { 1 } else { self.size.columns }
    }

    /// Lists the region's squares in reading order.
    pub fn squares(self) -> impl Iterator<Item = usize> {
        (self.top..self.size.rows).flat_map(move |row| {
            self.size.square(row, self.left)..self.size.square(row + 1, 0)
        })
    }

    /// Gives the region's own rows and columns.
    pub fn shape(self) -> Size {
        Size {
            rows: self.size.rows - self.top,
            columns: self.size.columns - self.left,
        }
    }

    /// Gives the tile that belongs on a square, or 0.
    pub fn goal(self, square: usize) -> u16 {
        goal_tile(square, self.tiles) as u16
    }

    /// Says whether only the last four squares are left.
    pub fn is_last(self) -> bool {
        self.shape().squares() == 4
    }

    /// Prefers the shorter line, but no column that would use up a hole.
    fn takes_column(self) -> bool {
        let Size { rows, columns } = self.shape();
        let foot = self.size.square(self.size.rows - 1, self.left);
        columns > rows && (rows == 2 || self.goal(foot) != 0)
    }
}

/// Gives the tile that belongs on a square of a board with so many tiles.
fn goal_tile(square: usize, tiles: usize) -> usize {
    if square < tiles { square + 1 } else { 0 }
}
