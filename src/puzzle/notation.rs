//! Moves as text: `U L2 D`, `6U 3L`, `up, left` or `5 8`.

use super::{
    Board, Direction, Move, MoveError,
    error::{
        Excerpt,
        MoveCause::{self, Ambiguous, Illegal, Malformed, NoTile},
    },
    terms::{plain, terms, word_at_start},
};
use std::fmt;

/// Whose way a direction in some notation names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum By {
    /// The way that the tile goes, as everywhere else in this crate.
    #[default]
    Tile,
    /// The way that the hole goes, as in most textbooks.
    Hole,
}

/// One term of notation: a tile, a direction, or both, some times over.
struct Term {
    tile: Option<u16>,
    direction: Option<Direction>,
    count: u16,
}

impl Board {
    /// Plays all the moves of some notation, or none, and returns them.
    pub fn apply(&mut self, notation: &str) -> Result<Vec<Move>, MoveError> {
        self.apply_by(notation, By::Tile)
    }

    /// Does the same, with directions that may be the hole's.
    ///
    /// ```
    /// use rearrange::{Board, By};
    ///
    /// let mut board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
    /// board.apply_by("Down, Right", By::Hole)?;
    /// assert!(board.is_solved());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply_by(
        &mut self,
        notation: &str,
        by: By,
    ) -> Result<Vec<Move>, MoveError> {
        let notation = plain(notation);
        let (board, moves) =
            self.after(terms(&notation), by).map_err(|error| {
                let is_legal = self.after(terms(&notation), by.other()).is_ok();
                MoveError { legal_by: is_legal.then_some(by.other()), ..error }
            })?;
        *self = board;
        Ok(moves)
    }

    /// Writes moves in the notation that suits this board's hole count.
    pub fn notation(&self, moves: &[Move]) -> String {
        self.notation_by(moves, By::Tile)
    }

    /// Does the same, with directions that may be the hole's.
    pub fn notation_by(&self, moves: &[Move], by: By) -> String {
        let one_hole = self.holes().len() == 1;
        let runs =
            moves.chunk_by(|a, b| one_hole && a.direction == b.direction);
        let terms = runs.map(|run| {
            let letter = by.convert(run[0].direction).letter();
            match run.len() {
                _ if !one_hole => format!("{}{letter}", run[0].tile),
                1 => letter.into(),
                count => format!("{letter}{count}"),
            }
        });
        terms.collect::<Vec<_>>().join(" ")
    }

    /// Plays some terms on a copy, and gives that and the moves.
    pub(crate) fn after<'a>(
        &self,
        terms: impl Iterator<Item = &'a str>,
        by: By,
    ) -> Result<(Self, Vec<Move>), MoveError> {
        let (mut board, mut moves) = (self.clone(), Vec::new());
        for text in terms {
            let played = Term::read(text)
                .and_then(|term| board.play_term(&term, by, &mut moves));
            played.map_err(|cause| MoveError {
                number: moves.len() + 1,
                term: Excerpt::of(text),
                cause,
                legal_by: None,
            })?;
        }
        Ok((board, moves))
    }

    /// Plays one term, adding its moves to the list.
    fn play_term(
        &mut self,
        term: &Term,
        by: By,
        moves: &mut Vec<Move>,
    ) -> Result<(), MoveCause> {
        for _ in 0..term.count {
            let step = match (term.tile, term.direction.map(|d| by.convert(d)))
            {
                (Some(tile), Some(direction)) => Some(Move { tile, direction }),
                (None, Some(way)) if self.holes().len() == 1 => {
                    self.move_into(self.holes()[0], way)
                }
                (Some(tile), None) => {
                    let square = self.square_of(tile).ok_or(Illegal)?;
                    match self.moves_from(square)[..] {
                        [_, _, ..] => return Err(Ambiguous),
                        ref ways => ways.first().copied(),
                    }
                }
                (None, _) => return Err(NoTile),
            };
            moves.push(step.filter(|&step| self.play(step)).ok_or(Illegal)?);
        }
        Ok(())
    }
}

impl By {
    /// Gives the other reading.
    pub(crate) fn other(self) -> Self {
        if self == Self::Tile { Self::Hole } else { Self::Tile }
    }

    /// Turns a direction of this reading into the tile's, or back.
    fn convert(self, direction: Direction) -> Direction {
        if self == Self::Tile { direction } else { direction.opposite() }
    }
}

impl fmt::Display for By {
    /// Writes `tile` or `hole`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(if *self == Self::Tile { "tile" } else { "hole" })
    }
}

impl Term {
    /// Reads `6`, `6U`, `U`, `U2` or `up`.
    fn read(text: &str) -> Result<Self, MoveCause> {
        let number = |digits: &str| match digits {
            "" => Ok(None),
            _ => digits.parse::<u16>().map(Some).map_err(|_| Illegal),
        };
        let name = text.trim_matches(|c: char| c.is_ascii_digit());
        if name.is_empty() {
            return Ok(Self { tile: number(text)?, direction: None, count: 1 });
        }
        let direction = word_at_start(name)
            .filter(|(_, length)| *length == name.len())
            .map(|(direction, _)| direction)
            .or(Direction::from_letter(name))
            .ok_or(Malformed)?;
        let (before, after) = text.split_once(name).ok_or(Malformed)?;
        match (number(before)?, number(after)?) {
            (Some(_), Some(_)) | (_, Some(0)) => Err(Malformed),
            (tile, count) => Ok(Self {
                tile,
                direction: Some(direction),
                count: count.unwrap_or(1),
            }),
        }
    }
}

/// Counts the moves that some terms hold, legal or not.
pub(crate) fn count(terms: &[String]) -> usize {
    let counts =
        terms.iter().map(|text| Term::read(text).map_or(1, |t| t.count));
    counts.map(usize::from).fold(0, usize::saturating_add)
}

/// Says whether a term is written as a move, legal or not.
pub(crate) fn is_move(term: &str) -> bool {
    !matches!(Term::read(term), Err(Malformed))
}

/// Gives the direction that a term names, if any.
pub(crate) fn direction_of(term: &str) -> Option<Direction> {
    Term::read(term).ok()?.direction
}

/// Says whether some text is moves, each with its direction.
pub(crate) fn is_directions(text: &str) -> bool {
    let text = plain(text);
    !text.is_empty() && terms(&text).all(|term| direction_of(term).is_some())
}
