//! Moves as text: `U L2 D` with one hole, `6U 3L` with several.

use super::{
    Board, Direction, Move, MoveError,
    error::{
        Excerpt,
        MoveCause::{self, Illegal, Malformed, NoTile},
    },
};

impl Board {
    /// Plays all the moves of some notation, or none, and returns them.
    pub fn apply(&mut self, notation: &str) -> Result<Vec<Move>, MoveError> {
        let mut board = self.clone();
        let mut moves = Vec::new();
        let words = notation.split(|c: char| c.is_whitespace() || c == ',');
        for term in words.flat_map(terms) {
            let number = moves.len() + 1;
            board.play_term(term, &mut moves).map_err(|cause| MoveError {
                number,
                term: Excerpt::of(term),
                cause,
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
    ) -> Result<(), MoveCause> {
        let letter = term.trim_matches(|c: char| c.is_ascii_digit());
        let direction = Direction::from_letter(letter).ok_or(Malformed)?;
        let number = |digits: &str| match digits {
            "" => Ok(None),
            _ => digits.parse::<u16>().map(Some).map_err(|_| Illegal),
        };
        let (before, after) = term.split_once(letter).ok_or(Malformed)?;
        let (tile, count) = match (number(before)?, number(after)?) {
            (Some(_), Some(_)) | (_, Some(0)) => return Err(Malformed),
            (None, _) if self.holes().len() > 1 => {
                return Err(NoTile);
            }
            (tile, count) => (tile, count.unwrap_or(1)),
        };
        for _ in 0..count {
            let step = match tile {
                Some(tile) => Some(Move { tile, direction }),
                None => self.move_into(self.holes()[0], direction),
            };
            moves.push(step.filter(|&step| self.play(step)).ok_or(Illegal)?);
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
