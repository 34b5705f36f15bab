//! A move with its time, written as `6U1250`.

use super::Fault;
use rearrange::{Board, Direction, Move};

/// A move, and the time on the game's clock when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub slide: Move,
    pub ms: u32,
}

impl Step {
    /// Writes steps with spaces between.
    pub fn write_all(steps: &[Self]) -> String {
        let write = |Self { slide, ms }: &Self| {
            format!("{}{}{ms}", slide.tile, slide.direction.letter())
        };
        steps.iter().map(write).collect::<Vec<_>>().join(" ")
    }

    /// Reverses [`Step::write_all`].
    pub fn read_all(text: &str) -> Result<Vec<Self>, Fault> {
        let read = |word: &str| {
            let letter = word.trim_matches(|c: char| c.is_ascii_digit());
            let direction = Direction::from_letter(letter)?;
            let (tile, ms) = word.split_once(letter)?;
            let slide = Move { tile: tile.parse().ok()?, direction };
            Some(Self { slide, ms: ms.parse().ok()? })
        };
        let words = text.split_ascii_whitespace();
        words.map(|word| read(word).ok_or(Fault::Damaged)).collect()
    }

    /// Gives the board after some steps, if they are legal and in time order.
    pub fn replay(start: &Board, steps: &[Self]) -> Option<Board> {
        let mut board = start.clone();
        let legal = steps.iter().all(|step| board.play(step.slide));
        (legal && steps.is_sorted_by_key(|step| step.ms)).then_some(board)
    }
}
