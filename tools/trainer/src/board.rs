//! The trainer's board. It is cheap to copy, and each move updates its
//! Manhattan distance.

use crate::Random;
use rand::RngExt;

/// A board whose tiles are named by their goal squares.
#[derive(Clone, Copy)]
pub struct TrainingBoard {
    cells: [u8; 49],
    pub side: u8,
    pub hole: u8,
    /// Where the hole was before the last move.
    pub behind: u8,
    /// The Manhattan distance.
    pub distance: i32,
    spots: &'static [[u8; 2]; 49],
}

/// The row and column of each square, for sides from 5.
static SPOTS: [[[u8; 2]; 49]; 3] = [spots(5), spots(6), spots(7)];

impl TrainingBoard {
    /// Gives the solved board.
    pub fn goal(side: usize) -> Self {
        let hole = (side * side - 1) as u8;
        Self {
            cells: std::array::from_fn(|square| square as u8),
            side: side as u8,
            hole,
            behind: hole,
            distance: 0,
            spots: &SPOTS[side - 5],
        }
    }

    /// Gives the tile on each square.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..usize::from(self.side * self.side)]
    }

    /// Lists the squares beside the hole, but for the one that it came from.
    pub fn sources(&self) -> ([u8; 4], usize) {
        let Self { side, hole, .. } = *self;
        let [row, column] = self.spots[usize::from(hole)];
        let (mut sources, mut count) = ([0; 4], 0);
        for (exists, square) in [
            (row > 0, hole.wrapping_sub(side)),
            (column > 0, hole.wrapping_sub(1)),
            (column + 1 < side, hole + 1),
            (row + 1 < side, hole + side),
        ] {
            sources[count] = square;
            count += usize::from(exists & (square != self.behind));
        }
        (sources, count)
    }

    /// Gives the Manhattan distance after the tile on a square slides.
    pub fn distance_after(&self, from: u8) -> i32 {
        let home = self.spots[usize::from(self.cells[usize::from(from)])];
        let gap = |square: u8| {
            let spot = self.spots[usize::from(square)];
            i32::from(spot[0].abs_diff(home[0]) + spot[1].abs_diff(home[1]))
        };
        self.distance + gap(self.hole) - gap(from)
    }

    /// Slides the tile on a square into the hole.
    pub fn slide(&mut self, from: u8) {
        self.distance = self.distance_after(from);
        self.cells.swap(from.into(), self.hole.into());
        self.behind = std::mem::replace(&mut self.hole, from);
    }

    /// Makes random moves, none of which undoes the last.
    pub fn wander(&mut self, moves: u32, random: &mut Random) {
        for _ in 0..moves {
            let (sources, count) = self.sources();
            self.slide(sources[random.random_range(0..count as u32) as usize]);
        }
    }
}

/// Lists the row and column of each square.
const fn spots(side: u8) -> [[u8; 2]; 49] {
    let (mut spots, mut square) = ([[0; 2]; 49], 0);
    while square < 49 {
        spots[square as usize] = [square / side, square % side];
        square += 1;
    }
    spots
}
