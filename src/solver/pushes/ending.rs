//! The two forms of a problem: as it is, and with rows and columns exchanged.

use super::space::meeting;
use crate::puzzle::{Board, Move, Size};

/// The problem, turned so that its last push is along a row.
pub struct Ending {
    board: Board,
    is_turned: bool,
    size: Size,
    /// For each square, its tile's place in the goal's reading order.
    pub cells: Vec<Option<u8>>,
    row: usize,
}

impl Ending {
    /// Takes a problem as it is, or with its rows and columns exchanged.
    pub fn new(board: &Board, goal: &Board, is_turned: bool) -> Self {
        let Size { rows, columns } = board.size();
        let size = if is_turned {
            Size { rows: columns, columns: rows }
        } else {
            board.size()
        };
        let read = |board: &Board| -> Vec<u16> {
            (0..size.squares())
                .map(|at| board.cells()[original(size, is_turned, at)])
                .collect()
        };
        let mut order = read(goal);
        let row = order.iter().position(|&tile| tile == 0).unwrap_or(0)
            / size.columns;
        order.retain(|&tile| tile != 0);
        let place =
            |tile| order.iter().position(|&own| own == tile).map(|at| at as u8);
        Self {
            board: board.clone(),
            is_turned,
            size,
            cells: read(board).into_iter().map(place).collect(),
            row,
        }
    }

    /// Gives the size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Gives the row of the goal's hole.
    pub fn row(&self) -> usize {
        self.row
    }

    /// Says whether another ending is the same problem, as for a board that is
    /// its own mirror image.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.size, self.row, &self.cells)
            == (other.size, other.row, &other.cells)
    }

    /// Plays a path of lines. Gives its moves if they end at the real goal, and
    /// not just at one that looks like it to the tables.
    pub fn play(&self, lines: &[usize], goal: &Board) -> Option<Vec<Move>> {
        let (mut board, mut moves) = (self.board.clone(), Vec::new());
        for pair in lines.windows(2) {
            let square = meeting(self.size, pair[0], pair[1]);
            moves.extend(board.push_from(original(
                self.size,
                self.is_turned,
                square,
            )));
        }
        moves.extend(board.push_from(goal.holes()[0]));
        (board == *goal).then_some(moves)
    }
}

/// Gives the caller's square for one of an ending's.
fn original(size: Size, is_turned: bool, square: usize) -> usize {
    let (row, column) = size.locate(square);
    if is_turned { column * size.rows + row } else { square }
}
