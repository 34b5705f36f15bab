//! A move with its time, written as `6U1250`.

use crate::stored::ReadError;
use rearrange::{Board, Direction, Move};

/// A move, and the time on the game's clock when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    pub slide: Move,
    pub ms: u32,
    /// Whether Solve made it, and not the player. It is written `6U1250s`.
    pub by_solver: bool,
}

impl TimedMove {
    /// Cuts some slides into the moves of a metric.
    pub fn split(
        slides: &[Self],
        metric: rearrange::Metric,
    ) -> impl Iterator<Item = &[Self]> {
        slides.chunk_by(move |a, b| metric.count(&[a.slide, b.slide]) == 1)
    }

    /// Makes one of the player's own moves.
    pub fn own(slide: Move, ms: u32) -> Self {
        Self { slide, ms, by_solver: false }
    }

    /// Writes moves with spaces between.
    pub fn write_all(moves: &[Self]) -> String {
        let mut text = String::new();
        for Self { slide, ms, by_solver } in moves {
            let gap = if text.is_empty() { "" } else { " " };
            let (tile, letter) = (slide.tile, slide.direction.letter());
            let mark = if *by_solver { "s" } else { "" };
            text += &format!("{gap}{tile}{letter}{ms}{mark}");
        }
        text
    }

    /// Reverses [`TimedMove::write_all`].
    pub fn read_all(text: &str) -> Result<Vec<Self>, ReadError> {
        let read = |word: &str| {
            let bare = word.strip_suffix('s');
            let (word, by_solver) = (bare.unwrap_or(word), bare.is_some());
            let at = word.bytes().position(|byte| !byte.is_ascii_digit())?;
            let direction = Direction::from_letter(word.get(at..=at)?)?;
            let slide = Move { tile: word.get(..at)?.parse().ok()?, direction };
            Some(Self {
                slide,
                ms: word.get(at + 1..)?.parse().ok()?,
                by_solver,
            })
        };
        let words = text.split_ascii_whitespace();
        words.map(|word| read(word).ok_or(ReadError::Damaged)).collect()
    }

    /// Gives the board after some moves, if they are legal and in time order.
    pub fn replay(start: &Board, moves: &[Self]) -> Option<Board> {
        let mut board = start.clone();
        let legal = moves.iter().all(|made| board.play(made.slide));
        (legal && moves.is_sorted_by_key(|made| made.ms)).then_some(board)
    }
}
