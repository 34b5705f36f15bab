//! Turns and renumbers a problem, so that alike problems become the same one.

use crate::puzzle::{Board, Direction, Move, Size};

/// A problem whose goal has its tiles in reading order and its holes as late
/// as any turn or flip of the board can bring them.
pub struct Frame {
    pub board: Board,
    pub goal: Board,
    turn: Turn,
    /// The caller's number for each tile, by its number here.
    names: Vec<u16>,
}

/// One of the eight symmetries: flips first, then the transposition.
#[derive(Clone, Copy)]
struct Turn {
    flip_rows: bool,
    flip_columns: bool,
    transpose: bool,
}

impl Frame {
    /// Frames the way from a board to a goal with the same size and tiles.
    pub fn new(board: &Board, goal: &Board) -> Self {
        let size = goal.size();
        let merit = |turn: &Turn| {
            let cells = turn.cells(goal);
            let holes: Vec<_> = cells.iter().map(|&tile| tile != 0).collect();
            // On a tie the narrow way wins, whose tables build faster.
            (holes, turn.size(size).rows)
        };
        let turns = (0..8).rev().map(Turn::numbered);
        let turn = turns.max_by_key(merit).unwrap_or(Turn::numbered(0));
        let mut names = vec![0];
        names.extend(turn.cells(goal).into_iter().filter(|&tile| tile != 0));
        let mut numbers = vec![0; names.len()];
        for (number, &name) in (0..).zip(&names) {
            numbers[usize::from(name)] = number;
        }
        let framed = |board| {
            let cells = turn.cells(board).into_iter();
            let cells = cells.map(|name| numbers[usize::from(name)]).collect();
            Board::from_cells(turn.size(size), cells)
        };
        Self { board: framed(board), goal: framed(goal), turn, names }
    }

    /// Translates moves of the framed board into moves of the caller's.
    pub fn unframe(&self, moves: &[Move]) -> Vec<Move> {
        let unframe = |step: &Move| Move {
            tile: self.names[usize::from(step.tile)],
            direction: self.turn.undo(step.direction),
        };
        moves.iter().map(unframe).collect()
    }
}

impl Turn {
    /// Gives symmetry 0 to 7, where 0 changes nothing.
    fn numbered(number: u8) -> Self {
        Self {
            flip_rows: number & 1 != 0,
            flip_columns: number & 2 != 0,
            transpose: number & 4 != 0,
        }
    }

    /// Gives the size of a turned board.
    fn size(self, size: Size) -> Size {
        let Size { rows, columns } = size;
        if self.transpose {
            Size { rows: columns, columns: rows }
        } else {
            size
        }
    }

    /// Gives the cells of a turned board.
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

    /// Gives the direction that this turn maps to the given one.
    fn undo(self, turned: Direction) -> Direction {
        let swap = 2 * usize::from(self.transpose);
        let way = Direction::ALL[turned as usize ^ swap];
        let flipped = match way {
            Direction::Up | Direction::Down => self.flip_rows,
            Direction::Left | Direction::Right => self.flip_columns,
        };
        if flipped { way.opposite() } else { way }
    }
}
