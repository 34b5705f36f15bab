//! What the part of a link after its `#` asks for (docs/api.md).

use percent_encoding::percent_decode_str;
use rearrange::{Board, BoardError, Goal};
use std::iter::successors;

/// What a sentence may put right after a link.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', ')', ']', '>'];

/// A request to the game.
#[derive(Debug, PartialEq, Eq)]
pub enum Link {
    Board(Board, Goal),
}

/// Why a link cannot be followed.
#[derive(Debug, PartialEq, Eq)]
pub enum LinkError {
    Board(BoardError),
    Goal,
}

impl Link {
    /// Reads an address or its fragment, unless it asks nothing of the game.
    pub fn read(address: &str) -> Option<Result<Self, LinkError>> {
        let address = percent_decode_str(address).decode_utf8_lossy();
        let mut fragment = address.split_once('#')?.1.trim_ascii_end();
        // Beside a hole that is written out, a last comma is no second hole.
        if fragment.contains(",0,") || fragment.contains(":0,") {
            fragment = fragment.trim_end_matches(',');
        }
        // A last `.` can be a hole, so the whole is tried first.
        let trimmings =
            successors(Some(fragment), |f| f.strip_suffix(PUNCTUATION));
        let mut links = trimmings.take(4).filter_map(Self::parse);
        links.find(Result::is_ok).or_else(|| Self::parse(fragment))
    }

    /// Writes the fragment that opens a board.
    pub fn to_board(board: &Board, goal: Goal) -> String {
        match goal {
            Goal::Rows => format!("#board={}", board.to_id()),
            _ => format!("#board={}&goal={}", board.to_id(), goal.name()),
        }
    }

    /// Reads a fragment just as it is.
    fn parse(fragment: &str) -> Option<Result<Self, LinkError>> {
        let value = |name: &str| {
            let mut parts = fragment.split('&');
            parts.find_map(|part| part.strip_prefix(name)?.strip_prefix('='))
        };
        let goal = value("goal").map_or(Some(Goal::Rows), Goal::named);
        let board = value("board")?.parse().map_err(LinkError::Board);
        Some(board.and_then(|board| {
            Ok(Self::Board(board, goal.ok_or(LinkError::Goal)?))
        }))
    }
}

#[cfg(test)]
mod tests;
