//! A problem's canonical form, which all symmetric problems share.

use crate::puzzle::{Board, Direction, Move, Size};

/// A problem whose goal has its tiles in reading order and its holes as late
/// as any symmetry of the board can bring them.
pub struct CanonicalForm {
    pub board: Board,
    pub goal: Board,
    symmetry: Symmetry,
    /// The caller's number for each tile, by its number here.
    original_tiles: Vec<u16>,
}

/// One of the eight symmetries: flips first, then the transposition.
#[derive(Clone, Copy)]
struct Symmetry {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl CanonicalForm {
    /// Reflects and renumbers a board and a goal of the same size and tiles.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let size = goal.size();
        let merit = |symmetry: &Symmetry| {
            let cells = symmetry.cells(goal);
            let holes: Vec<_> = cells.iter().map(|&tile| tile != 0).collect();
            // On a tie the narrow way wins, whose PDBs build faster.
            (holes, symmetry.size(size).rows)
        };
        let symmetries = (0..8).rev().map(Symmetry::numbered);
        let symmetry =
            symmetries.max_by_key(merit).unwrap_or(Symmetry::numbered(0));
        let mut originals = vec![0];
        originals
            .extend(symmetry.cells(goal).into_iter().filter(|&tile| tile != 0));
        let mut numbers = vec![0; originals.len()];
        for (number, &original) in (0..).zip(&originals) {
            numbers[usize::from(original)] = number;
        }
        let canonical = |board| {
            let cells = symmetry.cells(board).into_iter();
            let cells =
                cells.map(|original| numbers[usize::from(original)]).collect();
            Board::from_cells(symmetry.size(size), cells)
        };
        Self {
            board: canonical(board),
            goal: canonical(goal),
            symmetry,
            original_tiles: originals,
        }
    }

    /// Translates moves of the canonical board into moves of the caller's.
    pub fn original_moves(&self, moves: &[Move]) -> Vec<Move> {
        let original = |mv: &Move| Move {
            tile: self.original_tiles[usize::from(mv.tile)],
            direction: self.symmetry.undo(mv.direction),
        };
        moves.iter().map(original).collect()
    }
}

impl Symmetry {
    /// Gives symmetry 0 to 7, where 0 changes nothing.
    fn numbered(number: u8) -> Self {
        Self {
            flip_rows: number & 1 != 0,
            flip_columns: number & 2 != 0,
            transpose: number & 4 != 0,
        }
    }

    /// Gives the size of a board's image.
    fn size(self, size: Size) -> Size {
        let Size { rows, columns } = size;
        if self.transpose {
            Size { rows: columns, columns: rows }
        } else {
            size
        }
    }

    /// Gives the cells of a board's image.
    fn cells(self, board: &Board) -> Vec<u16> {
        let size = board.size();
        let flip = |on, at, side: usize| if on { side - 1 - at } else { at };
        let source = |square| {
            let (a, b) = self.size(size).locate(square);
            let (row, column) = if self.transpose { (b, a) } else { (a, b) };
            size.square(
                flip(self.flip_rows, row, size.rows),
                flip(self.flip_columns, column, size.columns),
            )
        };
        (0..size.squares()).map(|at| board.cells()[source(at)]).collect()
    }

    /// Gives the direction that this symmetry maps to the given one.
    fn undo(self, image: Direction) -> Direction {
        let swap = 2 * usize::from(self.transpose);
        let way = Direction::ALL[image as usize ^ swap];
        let flipped = match way {
            Direction::Up | Direction::Down => self.flip_rows,
            Direction::Left | Direction::Right => self.flip_columns,
        };
        if flipped { way.opposite() } else { way }
    }
}
