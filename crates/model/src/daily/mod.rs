//! The daily puzzle: one board and drawing for each date, for ever.

mod day;
mod score;

pub use day::Day;
pub use score::{Score, streak};

use crate::picture::Theme;
use rearrange::{Board, internal::Random};

/// The drawings that the days go through. Later drawings must not join them.
const DRAWINGS: u32 = 10;

impl Day {
    /// Gives the day's board, which must never change.
    pub fn board(self) -> Option<Board> {
        let mut random = Random::new(self.0.into());
        let mut cells: [u16; 16] = std::array::from_fn(|square| square as u16);
        loop {
            random.shuffle(&mut cells);
            let board = Board::from_rows(cells.as_chunks::<4>().0).ok()?;
            if board.is_solvable() && !board.is_solved() {
                return Some(board);
            }
        }
    }

    /// Gives the day's drawing.
    pub fn theme(self) -> Theme {
        Theme::Drawing((self.0 % DRAWINGS) as usize)
    }
}

#[cfg(test)]
mod tests;
