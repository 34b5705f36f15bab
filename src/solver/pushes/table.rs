//! A table of distances for a simpler puzzle, in which the tiles of a class
//! look alike. No real solution is shorter than the simpler puzzle's.
//!
//! Distances are to the goal's row. Rows and columns take turns, so a
//! neighbour's distance is one more or one less, and one bit tells which.

use super::{
    ending::Ending,
    space::{Space, turned},
};
use crate::{puzzle::Size, solver::pdb::Strength};
use std::sync::Arc;

/// A line is looked up in so many tables, and the greatest distance counts.
pub const TABLES: usize = 3;
/// The classes of the 15-puzzle's tiles, in the goal's reading order. These won
/// trials on random boards.
const FIFTEEN_QUICK: [&str; TABLES] =
    ["001100112012222", "000001111122222", "011201120122002"];
const FIFTEEN_STRONG: [&str; TABLES] =
    ["001100112233223", "011201120333022", "011022332233011"];
/// Up to so many tiles, words have room for more than four classes.
const MOST_TILES_FOR_SIX: usize = 11;

/// The tables for each of a search's two endings.
pub type Plans = [[Plan; TABLES]; 2];

/// Those tables, once they are built.
pub type Tables = [[Arc<Table>; TABLES]; 2];

/// Which table: all that its contents depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub size: Size,
    /// The row of the goal's hole.
    pub row: usize,
    /// Each tile's class, in the goal's reading order.
    pub classes: [u8; 15],
}

/// A finished table.
pub struct Table {
    pub plan: Plan,
    pub space: Arc<Space>,
    /// For each line and word, the second bit of its distance.
    pub bits: Vec<u8>,
}

impl Plan {
    /// Plans the tables for each ending.
    pub fn for_endings(endings: &[Ending; 2], strength: Strength) -> Plans {
        let mut plans = endings
            .each_ref()
            .map(|ending| Self::set(ending.size(), ending.row(), strength));
        // Twice as many large tables would take too much memory.
        if plans[0] != plans[1]
            && strength == Strength::Strong
            && endings[0].size().squares() > 12
        {
            plans = plans.map(|[first, ..]| [first; TABLES]);
        }
        plans
    }

    /// Plans the 15-puzzle's strong tables, which are worth storing.
    pub fn stored() -> [Self; TABLES] {
        Self::set(Size { rows: 4, columns: 4 }, 3, Strength::Strong)
    }

    /// Counts each class's tiles.
    pub fn counts(&self) -> Vec<usize> {
        let classes = &self.classes[..self.size.squares() - 1];
        let count = |class| classes.iter().filter(|&&own| own == class).count();
        (0..8).map(count).take_while(|&count| count > 0).collect()
    }

    /// Plans the tables that tell different tiles apart.
    fn set(size: Size, row: usize, strength: Strength) -> [Self; TABLES] {
        let (tiles, is_strong) =
            (size.squares() - 1, strength == Strength::Strong);
        let count = match tiles {
            ..=9 => tiles.min(8),
            10..=MOST_TILES_FOR_SIX => {
                if is_strong {
                    6
                } else {
                    4
                }
            }
            _ => {
                if is_strong {
                    4
                } else {
                    3
                }
            }
        };
        // Classes are runs of the tiles in reading order, by columns, or by diagonals.
        let place = |which: usize, tile: usize| {
            let key = |at: usize| {
                let (row, column) = size.locate(at);
                ([row, column, row + column][which], at)
            };
            (0..tiles).filter(|&other| key(other) < key(tile)).count()
        };
        let class = |which: usize, tile: usize| match (size.rows, size.columns)
        {
            _ if tile >= tiles => 0,
            (4, 4) => {
                (if is_strong { FIFTEEN_STRONG } else { FIFTEEN_QUICK })[which]
                    .as_bytes()[tile]
                    - b'0'
            }
            // With a class for nearly every tile, more tables would add nothing.
            _ if tiles <= 9 => (tile * count / tiles) as u8,
            _ => (place(which, tile) * count / tiles) as u8,
        };
        std::array::from_fn(|which| Self {
            size,
            row,
            classes: std::array::from_fn(|tile| class(which, tile)),
        })
    }

    /// Gives the goal's word.
    pub fn goal_word(&self, space: &Space) -> u64 {
        (0..)
            .zip(self.classes)
            .map(|(at, class)| u64::from(class) << (at * space.bits))
            .sum()
    }
}

impl Table {
    /// Gives the bit of a line and a word.
    fn bit(&self, line: usize, word: u64) -> u8 {
        let index = self.space.index(line, word);
        self.bits[index / 8] >> (index % 8) & 1
    }

    /// Measures a distance by walking to the goal, as the bits alone do not give it.
    pub fn distance(&self, mut line: usize, mut word: u64) -> u8 {
        let goal = (self.plan.row, self.plan.goal_word(&self.space));
        let second = self.bit(line, word);
        // The true distance and this agree in their last two bits.
        let (mut alike, mut steps) =
            (4 + 2 * second + u8::from(line >= self.plan.size.rows), 0);
        while (line, word) != goal && steps < u8::MAX - 1 {
            let mut neighbours = self
                .space
                .turns(line)
                .map(|(next, turn)| (next, turned(turn, word)));
            let is_nearer = |&(next, word): &(usize, u64)| {
                beside(alike, self.bit(next, word)) < alike
            };
            let Some(nearer) = neighbours.find(is_nearer) else { break };
            ((line, word), alike, steps) =
                (nearer, 4 + (alike - 1) % 4, steps + 1);
        }
        steps
    }
}

/// Gives a line's distance, from its bit and a neighbour's distance.
#[inline(always)]
pub fn beside(distance: u8, bit: u8) -> u8 {
    let is_farther = (distance.wrapping_add(1) >> 1 & 1) == bit;
    distance.wrapping_add(2 * u8::from(is_farther)).wrapping_sub(1)
}
