//! Chooses how to split a goal's tiles into patterns whose distances add up.

use super::{MOST_PROVABLE_SQUARES, Pattern};
use crate::puzzle::{Board, Size};

/// How much a set of PDBs costs to build, and is worth.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Patterns of 6 tiles, or 5 for the 15-puzzle: under half a second.
    Quick,
    /// Patterns of 7 tiles, or 8 on up to 12 squares: a few seconds at most.
    Strong,
}

/// A goal's patterns at each strength.
pub struct Partitions {
    patterns: [Vec<Pattern>; 2],
    /// Whether the goal is that of the standard 15-puzzle.
    pub is_fifteen: bool,
}

impl Partitions {
    /// Splits a goal's tiles both ways, unless it is too big for PDBs.
    pub fn of(goal: &Board) -> Option<Self> {
        (goal.size().squares() <= MOST_PROVABLE_SQUARES).then(|| Self {
            patterns: [Strength::Quick, Strength::Strong]
                .map(|strength| partition(goal, strength)),
            is_fifteen: is_fifteen(goal),
        })
    }

    /// Gives the patterns of one strength.
    pub fn get(&self, strength: Strength) -> &[Pattern] {
        &self.patterns[strength as usize]
    }
}

/// Splits a goal's tiles into up to three patterns.
pub fn partition(goal: &Board, strength: Strength) -> Vec<Pattern> {
    let size = goal.size();
    let hole = match goal.holes() {
        [only] => Some(*only),
        _ => None,
    };
    let pattern = |homes| Pattern { size, homes, hole };
    if is_fifteen(goal) {
        return fifteen(strength).map(pattern).into();
    }
    let tiles = match strength {
        Strength::Quick => 6,
        Strength::Strong if size.squares() <= 12 => 8,
        // A corridor splits into so many regions that 7 would not fit.
        Strength::Strong if size.rows.max(size.columns) == 8 => 6,
        Strength::Strong => 7,
    };
    // Compact patterns see the most conflicts, so cut across the long side.
    let mut homes = goal.places().to_vec();
    if size.columns > size.rows {
        homes.sort_by_key(|&home| size.locate(home).1);
    }
    let mask = |homes: &[usize]| homes.iter().map(|home| 1 << home).sum();
    homes.chunks(tiles).map(mask).map(pattern).collect()
}

/// Says whether a goal is that of the standard 15-puzzle.
fn is_fifteen(goal: &Board) -> bool {
    goal.size() == Size { rows: 4, columns: 4 } && goal.holes() == [15]
}

/// Gives the 15-puzzle's patterns that were the fastest in trials.
fn fifteen(strength: Strength) -> [u16; 3] {
    let picture = match strength {
        Strength::Quick => "aaaa bacc bbcc bbc.",
        Strength::Strong => "aaaa aaac bbbb bbb.",
    };
    [b'a', b'b', b'c'].map(|letter| {
        let squares = picture.bytes().filter(|&byte| byte != b' ').enumerate();
        squares.map(|(square, byte)| u16::from(byte == letter) << square).sum()
    })
}
