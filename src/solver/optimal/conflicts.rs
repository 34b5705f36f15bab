//! The heuristic for boards of any size: Manhattan distance plus linear
//! conflicts, kept up to date move by move.

use crate::puzzle::{Board, Size};

/// A board that knows a lower bound on its distance from a goal.
pub struct Estimator {
    size: Size,
    /// The goal row and column of the tile on each square.
    homes: Vec<Option<[u8; 2]>>,
    /// The row and column of each square.
    spots: Vec<[u8; 2]>,
    /// The tiles that must step out of each row (0) and column (1).
    conflicts: [[u8; 32]; 2],
    pub estimate: usize,
}

impl Estimator {
    /// Measures a board against a goal.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let size = board.size();
        let spot = |square| {
            let (row, column) = size.locate(square);
            [row as u8, column as u8]
        };
        let mut this = Self {
            size,
            homes: vec![None; size.squares()],
            spots: (0..size.squares()).map(spot).collect(),
            conflicts: [[0; 32]; 2],
            estimate: 0,
        };
        for (&square, &home) in board.places().iter().zip(goal.places()) {
            this.homes[square] = Some(spot(home));
            this.estimate += size.distance(square, home);
        }
        (0..size.rows).for_each(|row| this.recount(0, row as u8));
        (0..size.columns).for_each(|column| this.recount(1, column as u8));
        this
    }

    /// Says whether a square is a hole.
    pub fn is_hole(&self, square: usize) -> bool {
        self.homes[square].is_none()
    }

    /// Slides a tile to the next square, which changes the estimate by one.
    pub fn slide(&mut self, from: usize, to: usize) {
        let Some(home) = self.homes[from] else { return };
        self.homes.swap(from, to);
        let (old, new) = (self.spots[from], self.spots[to]);
        let axis = usize::from(old[0] == new[0]);
        self.estimate += usize::from(new[axis].abs_diff(home[axis]));
        self.estimate -= usize::from(old[axis].abs_diff(home[axis]));
        if home[axis] == old[axis] || home[axis] == new[axis] {
            self.recount(axis, home[axis]);
        }
    }

    /// Counts a line's own tiles that are outside their longest sorted run.
    fn recount(&mut self, axis: usize, line: u8) {
        let Size { rows, columns } = self.size;
        let (first, stride, count) = match axis {
            0 => (usize::from(line) * columns, 1, columns),
            _ => (usize::from(line), columns, rows),
        };
        // One bit for the least end of a sorted run of each length.
        let (mut run_ends, mut own) = (0u32, 0);
        for index in 0..count {
            if let Some(home) = self.homes[first + index * stride]
                && home[axis] == line
            {
                let bit = 1 << home[1 - axis];
                let above = run_ends & !(bit - 1);
                run_ends = run_ends ^ (above & above.wrapping_neg()) | bit;
                own += 1;
            }
        }
        let conflicts = &mut self.conflicts[axis][usize::from(line)];
        self.estimate -= 2 * usize::from(*conflicts);
        *conflicts = own - run_ends.count_ones() as u8;
        self.estimate += 2 * usize::from(*conflicts);
    }
}
