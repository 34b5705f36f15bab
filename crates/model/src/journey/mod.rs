//! The journey: 40 fixed levels, and the stars that a player has on each.

mod levels;

use crate::{picture::Theme, stored::read_board};
use levels::{LESSONS, LEVELS};
use rearrange::Board;
use std::{fmt, str::FromStr};

/// The number of levels.
pub const COUNT: usize = LEVELS.len();

/// So many of the first levels mark each move, for a child who cannot read.
const GUIDED: usize = 2;

/// One level. It is written as its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(usize);

/// The best stars on each level, or 0 where it has not been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey([u8; COUNT]);

impl Level {
    /// Lists the levels in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// Gives its number.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// Gives the level after it, unless it is the last.
    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    /// Gives its board.
    pub fn board(self) -> Option<Board> {
        read_board(LEVELS[self.0].0).ok()
    }

    /// Gives its drawing.
    pub fn theme(self) -> Theme {
        LEVELS[self.0].1.parse().unwrap_or_default()
    }

    /// Gives the length of the shortest solution that is known.
    pub fn shortest(self) -> usize {
        LEVELS[self.0].2
    }

    /// Gives the lesson for the trick that it is the first to need, if it is.
    pub fn lesson(self) -> Option<usize> {
        LESSONS.iter().find(|it| it.0 == self.number()).map(|it| it.1)
    }

    /// Says whether each move is marked, at no cost.
    pub fn is_guided(self) -> bool {
        self.0 < GUIDED
    }
}

impl Journey {
    /// Gives a level's best stars.
    pub fn stars(&self, level: Level) -> usize {
        self.0[level.0].into()
    }

    /// Adds up the stars.
    pub fn total(&self) -> usize {
        Level::all().map(|level| self.stars(level)).sum()
    }

    /// Gives the first level that has not been won, if there is one.
    pub fn next(&self) -> Option<Level> {
        Level::all().find(|&level| self.stars(level) == 0)
    }

    /// Notes a win. A level keeps its best.
    pub fn award(&mut self, level: Level, stars: usize) {
        self.0[level.0] = self.stars(level).max(stars.min(3)) as u8;
    }

    /// Takes the better of two journeys on each level.
    pub fn merge(mut self, other: &Self) -> Self {
        Level::all().for_each(|level| self.award(level, other.stars(level)));
        self
    }

    /// Counts the levels on which it has more stars than another.
    pub fn gains_over(&self, other: &Self) -> usize {
        Level::all()
            .filter(|&level| self.stars(level) > other.stars(level))
            .count()
    }
}

impl Default for Journey {
    /// Gives a journey that has not begun.
    fn default() -> Self {
        Self([0; COUNT])
    }
}

impl fmt::Display for Journey {
    /// Writes a digit for each level.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|stars| write!(out, "{stars}"))
    }
}

impl FromStr for Journey {
    type Err = ();

    /// Reads what `Display` writes.
    fn from_str(digits: &str) -> Result<Self, ()> {
        let mut journey = Self::default();
        for (level, digit) in Level::all().zip(digits.chars()) {
            journey.award(level, digit.to_digit(4).ok_or(())? as usize);
        }
        Ok(journey)
    }
}

impl fmt::Display for Level {
    /// Writes its number.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(out)
    }
}

impl FromStr for Level {
    type Err = ();

    /// Reads a level's number.
    fn from_str(number: &str) -> Result<Self, ()> {
        let index =
            number.parse::<usize>().ok().and_then(|it| it.checked_sub(1));
        index.and_then(|index| Self::all().nth(index)).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stored::hash;
    use rearrange::{Search, Solver};

    #[test]
    fn the_levels_never_change_and_neighbours_have_different_pictures() {
        assert_eq!(hash(format!("{LEVELS:?}").as_bytes()), 5352906450519631506);
        for level in Level::all() {
            assert_eq!(level.theme().kind(), LEVELS[level.0].1);
            assert_ne!(Some(level.theme()), level.next().map(Level::theme));
            assert!(level.board().unwrap().is_solvable());
        }
    }

    #[test]
    fn the_stored_lengths_of_the_small_levels_are_the_shortest() {
        let mut solver = Solver::default();
        for level in Level::all().take(24) {
            let mut search = Search::new(&level.board().unwrap()).unwrap();
            solver.run(&mut search, |_| true);
            assert_eq!(search.moves().len(), level.shortest(), "{level}");
        }
    }
}
