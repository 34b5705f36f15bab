//! The trainer's board. It is cheap to copy, and each move updates its
//! Manhattan distance.

use crate::{
    Random,
    network::{Kind, MOST_SQUARES},
};
use rand::RngExt;
use rearrange::Metric;

/// A board whose tiles are named by their goal squares.
#[derive(Clone, Copy)]
pub struct TrainingBoard {
    cells: [u8; MOST_SQUARES],
    pub side: u8,
    pub metric: Metric,
    pub hole: u8,
    /// Where the hole was before the last move.
    pub behind: u8,
    /// The Manhattan distance.
    pub distance: i32,
    spots: &'static [[u8; 2]; MOST_SQUARES],
}

/// The row and column of each square, for sides from 4.
static SPOTS: [[[u8; 2]; MOST_SQUARES]; 5] =
    [spots(4), spots(5), spots(6), spots(7), spots(8)];

impl TrainingBoard {
    /// Gives the solved board.
    pub fn goal(Kind { side, metric }: Kind) -> Self {
        let hole = (side * side - 1) as u8;
        Self {
            cells: std::array::from_fn(|square| square as u8),
            side: side as u8,
            metric,
            hole,
            behind: hole,
            distance: 0,
            spots: &SPOTS[side - 4],
        }
    }

    /// Gives the tile on each square.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..usize::from(self.side * self.side)]
    }

    /// Lists the squares that the hole can reach in one move. It does not go
    /// back, nor make a second push along one line.
    pub fn sources(&self) -> ([u8; 20], usize) {
        let Self { side, hole, behind, .. } = *self;
        let [row, column] = self.spots[usize::from(hole)];
        let (mut sources, mut count) = ([0; 20], 0);
        let mut add = |is_open: bool, square: u8| {
            sources[count] = square;
            count += usize::from(is_open);
        };
        if self.metric == Metric::Single {
            for (exists, square) in [
                (row > 0, hole.wrapping_sub(side)),
                (column > 0, hole.wrapping_sub(1)),
                (column + 1 < side, hole + 1),
                (row + 1 < side, hole + side),
            ] {
                add(exists & (square != behind), square);
            }
        } else {
            let [last_row, last_column] = self.spots[usize::from(behind)];
            for at in 0..side {
                add(at != column && last_column == column, row * side + at);
                add(at != row && last_row == row, at * side + column);
            }
        }
        (sources, count)
    }

    /// Gives the square beside the hole, on the way to another in its line.
    pub fn toward(&self, end: u8) -> u8 {
        let is_across = self.spots[usize::from(end)][0]
            == self.spots[usize::from(self.hole)][0];
        let step = if is_across { 1 } else { self.side };
        if end > self.hole { self.hole + step } else { self.hole - step }
    }

    /// Gives the Manhattan distance after the tile beside the hole slides.
    pub fn distance_after(&self, from: u8) -> i32 {
        let home = self.spots[usize::from(self.cells[usize::from(from)])];
        let gap = |square: u8| {
            let spot = self.spots[usize::from(square)];
            i32::from(spot[0].abs_diff(home[0]) + spot[1].abs_diff(home[1]))
        };
        self.distance + gap(self.hole) - gap(from)
    }

    /// Slides the tile beside the hole.
    pub fn slide(&mut self, from: u8) {
        self.distance = self.distance_after(from);
        self.cells.swap(from.into(), self.hole.into());
        self.behind = std::mem::replace(&mut self.hole, from);
    }

    /// Makes random moves, none of which undoes the last.
    pub fn wander(&mut self, moves: u32, random: &mut Random) {
        for _ in 0..moves {
            let (sources, count) = self.sources();
            let end = sources[random.random_range(0..count as u32) as usize];
            while self.hole != end {
                self.slide(self.toward(end));
            }
        }
    }
}

/// Lists the row and column of each square.
const fn spots(side: u8) -> [[u8; 2]; MOST_SQUARES] {
    let (mut spots, mut square) = ([[0; 2]; MOST_SQUARES], 0);
    while (square as usize) < MOST_SQUARES {
        spots[square as usize] = [square / side, square % side];
        square += 1;
    }
    spots
}
