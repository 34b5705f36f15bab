//! What the part of a link after its `#` asks for (docs/api.md).

use crate::{GameGoal, Rules, daily::Day, settings::View};
use percent_encoding::percent_decode_str;
use rearrange::{Board, BoardError};
use std::iter::successors;

/// What a sentence may put right after a link.
pub(crate) const PUNCTUATION: [char; 9] =
    ['.', ',', ';', ':', '!', '?', ')', ']', '>'];

/// A request to the game.
#[derive(Debug, PartialEq, Eq)]
pub enum Link {
    View(View),
    /// A board, and the view to show it in if the link names one.
    Board(Board, GameGoal, Option<View>),
    /// The same, but in another form than links are written in.
    ///
    /// [`read_board`] reads it, which takes too much code for a first load.
    BoardText(String, GameGoal, Option<View>),
    New(Rules),
    /// A date's puzzle, or today's.
    Daily(Option<Day>),
    /// The whole fragment, for [`Challenge::from_link`](crate::challenge::Challenge::from_link).
    Challenge(String),
    Learn,
    /// A new game, with the choice of pictures open.
    Photo,
    /// The Classic view, on a 3x3 unless a game is under way.
    Classic,
}

/// Why a link cannot be followed.
#[derive(Debug, PartialEq, Eq)]
pub enum LinkError {
    Goal,
    View,
    Size,
    Date,
}

impl Link {
    /// Reads an address or its fragment, unless it asks nothing of the game.
    pub fn read(address: &str) -> Option<Result<Self, LinkError>> {
        let address = percent_decode_str(address).decode_utf8_lossy();
        let fragment = address.split_once('#')?.1.trim_ascii_end();
        let rank = |link: &Result<Self, _>| match link {
            Ok(Self::BoardText(..)) => 1,
            Ok(_) => 0,
            Err(_) => 2,
        };
        trimmings(fragment).filter_map(Self::parse).min_by_key(rank)
    }

    /// Writes the fragment that opens a board.
    pub fn to_board(board: &Board, goal: &GameGoal) -> String {
        match *goal == GameGoal::ROWS {
            true => format!("#board={}", board.to_id()),
            false => format!("#board={}&goal={}", board.to_id(), goal.name()),
        }
    }

    /// Reads a fragment just as it is.
    fn parse(fragment: &str) -> Option<Result<Self, LinkError>> {
        let value = |name| value_in(fragment, name);
        let goal = value("goal").map_or(Some(GameGoal::ROWS), GameGoal::read);
        let goal = goal.ok_or(LinkError::Goal);
        let view = value("view")
            .map(|name| name.parse().map_err(|()| LinkError::View));
        Some(if value("challenge").is_some() {
            Ok(Self::Challenge(fragment.into()))
        } else if let Some(board) = value("board") {
            goal.and_then(|goal| {
                let view = view.transpose()?;
                Ok(match read_id(board) {
                    Some(board) if !goal.fits(&board) => {
                        return Err(LinkError::Goal);
                    }
                    Some(board) => Self::Board(board, goal, view),
                    None => Self::BoardText(board.into(), goal, view),
                })
            })
        } else if let Some(size) = value("new") {
            let board = solved_board(size).ok_or(LinkError::Size);
            board.and_then(|board| match goal? {
                goal if goal.fits(&board) => {
                    Ok(Self::New(Rules::of(&board, &goal)))
                }
                _ => Err(LinkError::Goal),
            })
        } else if let Some(date) = value("daily") {
            let day = (!date.is_empty()).then(|| date.parse()).transpose();
            day.map(Self::Daily).map_err(|()| LinkError::Date)
        } else if let Some(view) = view {
            view.map(Self::View)
        } else {
            Ok(match fragment {
                "learn" => Self::Learn,
                "photo" => Self::Photo,
                "classic" => Self::Classic,
                _ => return None,
            })
        })
    }
}

/// Finds a named part of a fragment.
pub(crate) fn value_in<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    fragment.split('&').find_map(|part| match part.strip_prefix(name)? {
        "" => Some(""),
        rest => rest.strip_prefix('='),
    })
}

/// Reads a link's board in any form of board text.
pub fn read_board(text: &str) -> Result<Board, BoardError> {
    // Beside a hole that is written out, a last comma is a cut and no hole.
    let has_hole = text.split([',', ':']).any(|cell| cell == "0");
    let text = if has_hole { text.trim_end_matches(',') } else { text };
    trimmings(text)
        .map(str::parse)
        .find(Result::is_ok)
        .unwrap_or_else(|| text.parse())
}

/// Lists some text whole, as a last `.` can be a hole, then with less punctuation.
fn trimmings(text: &str) -> impl Iterator<Item = &str> {
    successors(Some(text), |text| text.strip_suffix(PUNCTUATION)).take(4)
}

/// Reverses [`Board::to_id`].
pub(crate) fn read_id(id: &str) -> Option<Board> {
    let (size, cells) = id.split_once(':')?;
    let size = solved_board(size)?.size();
    let mut codes = vec![size.columns as u16];
    for cell in cells.split(',') {
        codes.push(cell.parse().ok()?);
    }
    Board::unpack(&codes).filter(|board| board.size() == size)
}

/// Reads a size such as `4x3`, which gives columns first.
fn solved_board(size: &str) -> Option<Board> {
    let (columns, rows) = size.split_once(['x', 'X', '×'])?;
    Board::solved(rows.parse().ok()?, columns.parse().ok()?, 1).ok()
}

#[cfg(test)]
mod tests;
