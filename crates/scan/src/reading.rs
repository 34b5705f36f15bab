//! What the reader found.

use crate::grid::Grid;
use rearrange::{Board, Size};

/// A board as it was read from an image.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The board. A picture's tiles count through the finished picture.
    pub board: Board,
    /// The finished picture, or the numbers in rows.
    pub goal: Board,
    /// What the tiles show.
    pub kind: Kind,
    /// The outer corners of the tiles, clockwise from the top left.
    pub corners: [[f32; 2]; 4],
    /// The squares, counted in reading order, that may be misread.
    pub doubtful: Vec<usize>,
    /// The pairs of squares that are likeliest to be mixed up, likeliest first.
    /// Only pairs that nearly fit the image as well the other way are listed.
    pub mix_ups: Vec<[usize; 2]>,
    /// The pairs of squares whose tiles look the same, so that either will do.
    pub twins: Vec<[usize; 2]>,
}

/// What a board's tiles show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Each has its number.
    Numbers,
    /// Each has a part of one picture.
    Picture,
}

impl Reading {
    /// Makes a reading from each square's tile, and the square that the goal
    /// leaves empty. `loss` says how much worse the tiles of two squares would
    /// fit if swapped: a loss below 1 is a doubt.
    pub(crate) fn new(
        grid: &Grid,
        kind: Kind,
        tiles: &[u16],
        goal_hole: usize,
        loss: impl Fn(usize, usize) -> f32,
    ) -> Option<Self> {
        let pairs = (0..tiles.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let mut swaps: Vec<_> =
            pairs.map(|[a, b]| (loss(a, b), [a, b])).collect();
        swaps.retain(|(loss, _)| *loss < 2.0);
        swaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut reading = Self {
            board: board(grid.size, tiles)?,
            goal: goal(grid.size, goal_hole)?,
            kind,
            corners: grid.corners(),
            doubtful: Vec::new(),
            twins: Vec::new(),
            mix_ups: swaps.iter().map(|(_, squares)| *squares).collect(),
        };
        reading.doubt(
            swaps
                .iter()
                .filter(|(loss, _)| *loss < 1.0)
                .flat_map(|swap| swap.1),
        );
        Some(reading)
    }

    /// Marks more squares as doubtful.
    pub(crate) fn doubt(&mut self, squares: impl Iterator<Item = usize>) {
        self.doubtful.extend(squares);
        self.doubtful.sort_unstable();
        self.doubtful.dedup();
    }
}

/// Makes a board from its tiles in reading order.
pub(crate) fn board(size: Size, tiles: &[u16]) -> Option<Board> {
    Board::from_rows(&tiles.chunks(size.columns).collect::<Vec<_>>()).ok()
}

/// Makes the board whose tiles count up around a hole.
pub(crate) fn goal(size: Size, hole: usize) -> Option<Board> {
    let mut tiles: Vec<_> = (1..size.squares() as u16).collect();
    tiles.insert(hole, 0);
    board(size, &tiles)
}
