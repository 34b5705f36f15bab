//! What the part of a link after its `#` asks for (docs/game-page.md).

pub mod outgoing;

use crate::{
    GameGoal, Rules,
    challenge::{Challenge, ChallengeError},
    daily::Day,
    fragment::{PUNCTUATION, solved_board, value_in},
    game::saved::GameId,
    journey::Level,
    picture::Theme,
    settings::View,
};
use percent_encoding::percent_decode_str;
use rearrange::{Board, BoardError};
use std::iter::successors;

/// A request to the game.
#[derive(Debug, PartialEq, Eq)]
pub enum Link {
    View(View),
    /// A board, and the view to show it in if the link names one.
    Board(Board, GameGoal, Option<View>),
    /// A new game, with a drawing to show unless the player has chosen a picture.
    New(Rules, Option<Theme>),
    Level(Level),
    /// A date's puzzle, or today's.
    Daily(Option<Day>),
    Challenge(Box<Challenge>),
    /// One of the games that are saved on this device.
    Saved(GameId),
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
    Level,
    /// It names no saved game.
    Game,
    Board(BoardError),
    Challenge(ChallengeError),
}

impl Link {
    /// Reads an address or its fragment, unless it asks nothing of the game.
    pub fn read(address: &str) -> Option<Result<Self, LinkError>> {
        let address = percent_decode_str(address).decode_utf8_lossy();
        let fragment = address.split_once('#')?.1.trim_ascii_end();
        trimmings(fragment).filter_map(Self::parse).min_by_key(Result::is_err)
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
            Challenge::from_link(fragment)
                .map(|sent| Self::Challenge(sent.into()))
                .map_err(LinkError::Challenge)
        } else if let Some(board) = value("board") {
            goal.and_then(|goal| {
                let view = view.transpose()?;
                let board = read_board(board).map_err(LinkError::Board)?;
                match goal.fits(&board) {
                    true => Ok(Self::Board(board, goal, view)),
                    false => Err(LinkError::Goal),
                }
            })
        } else if let Some(size) = value("new") {
            let board = solved_board(size).ok_or(LinkError::Size);
            board.and_then(|board| match goal? {
                goal if goal.fits(&board) => Ok(Self::New(
                    Rules::of(&board, &goal),
                    value("drawing").and_then(|name| {
                        Theme::drawings().find(|it| it.kind() == name)
                    }),
                )),
                _ => Err(LinkError::Goal),
            })
        } else if let Some(date) = value("daily") {
            let day = (!date.is_empty()).then(|| date.parse()).transpose();
            day.map(Self::Daily).map_err(|()| LinkError::Date)
        } else if let Some(number) = value("level") {
            number.parse().map(Self::Level).map_err(|()| LinkError::Level)
        } else if let Some(id) = value("game") {
            id.parse().map(Self::Saved).map_err(|_| LinkError::Game)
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

/// Reads a link's board in any form of board text.
fn read_board(text: &str) -> Result<Board, BoardError> {
    // A last comma could mean an empty cell, which is a hole. If the text already
    // has a 0, that comma more likely shows that the link was cut there.
    let has_hole = text.split([',', ':']).any(|cell| cell == "0");
    let text = if has_hole { text.trim_end_matches(',') } else { text };
    trimmings(text)
        .map(str::parse)
        .find(Result::is_ok)
        .unwrap_or_else(|| text.parse())
}

/// Lists some text as it is, and then with one, two and three closing marks
/// removed. The whole text comes first, because a last `.` can stand for a hole.
fn trimmings(text: &str) -> impl Iterator<Item = &str> {
    successors(Some(text), |text| text.strip_suffix(PUNCTUATION)).take(4)
}

#[cfg(test)]
mod tests;
