//! What a beam is to solve, and how it judges a position.
//!
//! Squares are counted within the region, and a tile is named by its goal
//! square. The weights come from trials on random boards of 5x5 to 32x32.

use super::region::Region;
use crate::puzzle::{Board, Direction, Metric};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

/// Stands for a hole among tiles, or for the wall among squares.
pub const NONE: u16 = u16::MAX;

/// A region of more squares needs gentler costs, or far tiles would outweigh all else.
const HUGE: usize = 400;

/// The tiles to bring home, and the cost of every tile's distance.
pub struct Subproblem {
    /// The tiles that must be home at the end: one line, or all.
    pub targets: Vec<usize>,
    /// The cost of each step from the hole to the nearest stray target.
    pub pull: i32,
    /// The cost of starting a new push.
    pub turn: i32,
    pub squares: Vec<Square>,
    /// A position is the tile on each square, then the square of each target,
    /// then the square of each hole.
    pub start: Vec<u16>,
}

/// A square, and the tile that belongs on it.
pub struct Square {
    spot: [u8; 2],
    /// Where a tile comes from to go in each direction into this square.
    pub sources: [u16; 4],
    /// The tile's number on the board.
    pub name: u16,
    /// The tile's index among the targets.
    pub target: Option<u16>,
    /// The cost of the tile's first step, and the rise for each further one.
    /// The rise sends the hole after far tiles, and leaves no stragglers.
    cost: [i32; 2],
}

impl Subproblem {
    /// Sets out a region's next line, or all of it. Each seed but 0 varies
    /// the costs a little, which leads to other solutions.
    pub fn new(
        board: &Board,
        region: Region,
        whole: bool,
        metric: Metric,
        seed: u32,
    ) -> Self {
        let outer: Vec<_> = region.squares().collect();
        let inner = |square| outer.binary_search(&square).unwrap_or(0);
        let wanted = if whole { outer.clone() } else { region.line() };
        let wanted = wanted.into_iter().filter(|&at| region.goal(at) != 0);
        let targets: Vec<_> = wanted.map(inner).collect();

        let mut rng = SmallRng::seed_from_u64(seed.into());
        let shape = region.shape();
        let square = |at: usize| {
            let (row, column) = shape.locate(at);
            let source = |way: Direction| shape.step(at, way.opposite());
            let target = targets.iter().position(|&target| target == at);
            let [first, rise] = cost(region, whole, at, target.is_some());
            let jitter = if seed == 0 { 0 } else { rng.random_range(0..4) };
            Square {
                spot: [row as u8, column as u8],
                sources: Direction::ALL
                    .map(|w| source(w).map_or(NONE, |s| s as u16)),
                name: region.goal(outer[at]),
                target: target.map(|index| index as u16),
                cost: [first + jitter, rise],
            }
        };
        let squares = (0..outer.len()).map(square).collect();

        let tile = |&at: &usize| match board.cells()[at] {
            0 => NONE,
            tile => inner(usize::from(tile) - 1) as u16,
        };
        let places = targets.iter().map(|&at| board.places()[outer[at]]);
        let holes = board.holes().iter().filter(|at| outer.contains(at));
        let places = places.chain(holes.copied()).map(|at| inner(at) as u16);
        let start = outer.iter().map(tile).chain(places).collect();
        let turn = if metric == Metric::Multi { 12 } else { 0 };
        let pull = match shape.squares() {
            _ if whole => 0,
            ..=HUGE => 28,
            _ => 20,
        };
        Self { targets, turn, pull, squares, start }
    }

    /// Counts the steps between two squares.
    #[inline]
    pub fn gap(&self, a: usize, b: usize) -> i32 {
        let (a, b) = (self.squares[a].spot, self.squares[b].spot);
        i32::from(a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]))
    }

    /// Gives the change in cost when a tile's distance changes by one.
    #[inline]
    pub fn cost_change(&self, tile: usize, old: i32, new: i32) -> i32 {
        let [first, rise] = self.squares[tile].cost;
        (new - old) * (first + rise * old.min(new))
    }

    /// Sums the distances of the targets at the start.
    pub fn distance(&self) -> i32 {
        let places = self.targets.iter().zip(&self.start[self.squares.len()..]);
        places.map(|(&home, &at)| self.gap(home, at.into())).sum()
    }
}

/// Sets a tile's cost by how soon its square is needed.
fn cost(
    region: Region,
    whole: bool,
    square: usize,
    is_target: bool,
) -> [i32; 2] {
    let shape = region.shape();
    let (row, column) = shape.locate(square);
    let is_edge = row == 0 || column == 0;
    if whole {
        // The corners far from the hole are the hardest to mend late.
        let is_corner = is_edge && shape.beside(square).count() == 2;
        let first = 16 + 12 * i32::from(is_edge) + 20 * i32::from(is_corner);
        return [first, first / 2];
    }
    let depth = if region.inward() == 1 { column } else { row };
    let [usual, huge] = match (is_target, depth, is_edge) {
        (true, ..) => [[56, 10], [56, 3]],
        (false, 1, _) => [[22, 3], [24, 1]],
        (false, _, true) => [[26, 3], [24, 1]],
        (false, _, false) => [[16, 1], [16, 1]],
    };
    if shape.squares() > HUGE { huge } else { usual }
}
