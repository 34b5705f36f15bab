//! Moves as text: `U L2 D` with one hole, `6U 3L` with several.

use super::{Board, Direction, Move};
use crate::words::quote;

/// Why some move notation cannot be played, naming the move at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(String);

impl Board {
    /// Plays all the moves of some notation, or none, and returns them.
    pub fn apply(&mut self, notation: &str) -> Result<Vec<Move>, MoveError> {
        let mut board = self.clone();
        let mut moves = Vec::new();
        let words = notation.split(|c: char| c.is_whitespace() || c == ',');
        for term in words.flat_map(terms) {
            let number = moves.len() + 1;
            board.play_term(term, &mut moves).map_err(|why| {
                MoveError(format!("Move {number}, {}, {why}.", quote(term)))
            })?;
        }
        *self = board;
        Ok(moves)
    }

    /// Writes moves in the notation that suits this board's hole count.
    pub fn notation(&self, moves: &[Move]) -> String {
        let one_hole = self.holes().len() == 1;
        let runs =
            moves.chunk_by(|a, b| one_hole && a.direction == b.direction);
        let terms = runs.map(|run| {
            let letter = run[0].direction.letter();
            match run.len() {
                _ if !one_hole => format!("{}{letter}", run[0].tile),
                1 => letter.into(),
                count => format!("{letter}{count}"),
            }
        });
        terms.collect::<Vec<_>>().join(" ")
    }

    /// Plays one term (`6U`, `U` or `U2`), adding its moves to the list.
    fn play_term(
        &mut self,
        term: &str,
        moves: &mut Vec<Move>,
    ) -> Result<(), &'static str> {
        const MALFORMED: &str = "is no move: write U, D, L or R, as in \
                                 \"U L2\" or \"6U 3L\"";
        const ILLEGAL: &str = "is not legal on the board at that point";
        let letter = term.trim_matches(|c: char| c.is_ascii_digit());
        let direction = Direction::from_letter(letter).ok_or(MALFORMED)?;
        let number = |digits: &str| match digits {
            "" => Ok(None),
            _ => digits.parse::<u16>().map(Some).map_err(|_| ILLEGAL),
        };
        let (before, after) = term.split_once(letter).ok_or(MALFORMED)?;
        let (tile, count) = match (number(before)?, number(after)?) {
            (Some(_), Some(_)) | (_, Some(0)) => return Err(MALFORMED),
            (None, _) if self.holes().len() > 1 => {
                return Err("needs its tile, as in \"6U\", with several holes");
            }
            (tile, count) => (tile, count.unwrap_or(1)),
        };
        for _ in 0..count {
            let step = match tile {
                Some(tile) => Some(Move { tile, direction }),
                None => self.move_into(self.holes()[0], direction),
            };
            moves.push(step.filter(|&step| self.play(step)).ok_or(ILLEGAL)?);
        }
        Ok(())
    }
}

/// Splits `UL2D` before each letter, and leaves `6U` whole.
fn terms(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = word.chars().next()?;
        let mut rest = &word[first.len_utf8()..];
        rest = match first {
            '0'..='9' => "",
            _ => rest.trim_start_matches(|c: char| !c.is_ascii_alphabetic()),
        };
        let term = &word[..word.len() - rest.len()];
        word = rest;
        Some(term)
    })
}
