//! Moves, and the rule for which of them are legal.

use super::Board;
use std::{
    cmp::Ordering::{Equal, Greater, Less},
    fmt,
};

/// One tile sliding one square.
///
/// ```
/// use rearrange::{Direction, Move};
///
/// let up = Move { tile: 6, direction: Direction::Up };
/// assert_eq!([up, up.inverse()].map(|step| step.to_string()), ["6U", "6D"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// The tile's number, from 1.
    pub tile: u16,
    /// The way the tile goes.
    pub direction: Direction,
}

/// The way a tile moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

impl Board {
    /// Makes a move if it is legal, and says whether it was.
    pub fn play(&mut self, step: Move) -> bool {
        self.slide(step).is_some()
    }

    /// Slides whichever tile can go in a direction, as an arrow key does, and
    /// gives that move. With several holes, it fills the first that it can.
    ///
    /// ```
    /// use rearrange::{Board, Direction};
    ///
    /// let mut board: Board = "1 2/0 3".parse()?;
    /// assert_eq!(board.play_direction(Direction::Up), None);
    /// assert_eq!(board.play_direction(Direction::Left).map(|step| step.tile), Some(3));
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn play_direction(&mut self, direction: Direction) -> Option<Move> {
        let step = self.moves().find(|step| step.direction == direction)?;
        self.play(step).then_some(step)
    }

    /// Makes a move if it is legal, and gives the squares left and reached.
    ///
    /// ```
    /// let mut board: rearrange::Board = "1 2/0 3".parse()?;
    /// let step = board.moves_from(3)[0];
    /// assert_eq!(board.slide(step), Some((3, 2)));
    /// # Ok::<(), rearrange::BoardError>(())
    /// ```
    pub fn slide(&mut self, step: Move) -> Option<(usize, usize)> {
        let from = self.square_of(step.tile)?;
        let to = self.hole_beside(from, step.direction)?;
        self.shift(from, to);
        Some((from, to))
    }

    /// Pushes the tiles from a square up to the first hole, if they are in one
    /// row or column with it, and gives their slides.
    pub(crate) fn push_from(&mut self, square: usize) -> Vec<Move> {
        let [(row, column), (hole_row, hole_column)] =
            [square, self.holes()[0]].map(|at| self.size().locate(at));
        let (way, count) = match (row.cmp(&hole_row), column.cmp(&hole_column))
        {
            (Less, Equal) => (Direction::Down, hole_row - row),
            (Greater, Equal) => (Direction::Up, row - hole_row),
            (Equal, Less) => (Direction::Right, hole_column - column),
            (Equal, Greater) => (Direction::Left, column - hole_column),
            _ => return Vec::new(),
        };
        let slide = |_| {
            let step = self.move_into(self.holes()[0], way)?;
            self.play(step).then_some(step)
        };
        (0..count).map_while(slide).collect()
    }

    /// Lists the legal moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.holes().iter().flat_map(move |&hole| {
            let ways = Direction::ALL.into_iter();
            ways.filter_map(move |way| self.move_into(hole, way))
        })
    }

    /// Lists the legal moves of the tile on a square.
    pub fn moves_from(&self, square: usize) -> Vec<Move> {
        let ways = Direction::ALL.into_iter();
        ways.filter_map(|way| self.move_from(square, way)).collect()
    }

    /// Gives the move of the tile on a square in one direction, if legal.
    pub(crate) fn move_from(
        &self,
        square: usize,
        direction: Direction,
    ) -> Option<Move> {
        let tile = *self.cells().get(square)?;
        self.hole_beside(square, direction)?;
        (tile != 0).then_some(Move { tile, direction })
    }

    /// Gives the move that fills a hole with a tile going in one direction.
    pub fn move_into(&self, hole: usize, direction: Direction) -> Option<Move> {
        self.move_from(self.size().step(hole, direction.opposite())?, direction)
    }

    /// Gives the next square in a direction, if it is a hole.
    fn hole_beside(&self, square: usize, way: Direction) -> Option<usize> {
        self.size().step(square, way).filter(|&to| self.cells()[to] == 0)
    }
}

impl Move {
    /// Gives the move that takes this one back.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }

    /// Packs the move into one number, to cross to JavaScript.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn pack(self) -> u16 {
        self.tile << 2 | self.direction as u16
    }

    /// Reverses [`Move::pack`].
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn unpack(code: u16) -> Self {
        let direction = Direction::ALL[usize::from(code & 3)];
        Self { tile: code >> 2, direction }
    }
}

impl Direction {
    /// Every direction, in the order of its discriminant.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// Gives the reverse direction.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// Gives the direction from a square to one beside it.
    #[cfg_attr(feature = "internal", visibility::make(pub))]
    pub(crate) fn between(from: usize, to: usize) -> Self {
        match (from.abs_diff(to), to < from) {
            (1, true) => Self::Left,
            (1, false) => Self::Right,
            (_, true) => Self::Up,
            (_, false) => Self::Down,
        }
    }

    /// Gives the direction's letter in move notation.
    pub fn letter(self) -> &'static str {
        ["U", "D", "L", "R"][self as usize]
    }

    /// Reads a letter of move notation, in either case.
    pub fn from_letter(letter: &str) -> Option<Self> {
        let mut ways = Self::ALL.into_iter();
        ways.find(|way| way.letter().eq_ignore_ascii_case(letter))
    }
}

impl fmt::Display for Move {
    /// Writes the tile and its direction, as [`Board::apply`] reads them: `6U`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}{}", self.tile, self.direction.letter()))
    }
}

impl fmt::Display for Direction {
    /// Writes `up`, `down`, `left` or `right`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(["up", "down", "left", "right"][*self as usize])
    }
}
