//! The daily puzzle: one board and drawing for each date, for ever.

mod day;
mod score;

pub use day::Day;
pub use score::{Score, streak};

use crate::picture::Theme;
use rearrange::Board;

/// The drawings that the days go through. Later drawings must not join them.
const DRAWINGS: u32 = 10;

impl Day {
    /// Gives the day's board. It uses no library, which might one day differ.
    pub fn board(self) -> Option<Board> {
        let mut state = u64::from(self.0);
        let mut cells: [u16; 16] = std::array::from_fn(|square| square as u16);
        loop {
            for last in (1..cells.len()).rev() {
                let other = split_mix(&mut state) % (last as u64 + 1);
                cells.swap(last, other as usize);
            }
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

/// Draws the next number of the SplitMix64 generator.
fn split_mix(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let mut mixed = *state;
    mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

#[cfg(test)]
mod tests;
