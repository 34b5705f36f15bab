//! The last three tiles, which can only go round.

use super::{Advice, Aim, Line, Purpose, Settled, line::owner};
use crate::{Board, Direction};

/// Sends the tiles round the shorter way.
pub(super) fn advise(board: &Board) -> Option<Advice> {
    let (size, hole) = (board.size(), board.holes()[0]);
    let end = size.squares() - 1;
    let (above, left) = (end - size.columns, end - 1);
    let ring = [end, left, above - 1, above];
    let hole_at = ring.iter().position(|&square| square == hole)?;
    let clockwise = is_clockwise(ring.map(|at| board.cells()[at]), hole_at);

    // The tile in hand is the one that makes the last move.
    let (from, square) = if clockwise { (3, left) } else { (1, above) };
    let direction = Direction::between(ring[(hole_at + from) % 4], hole);
    Some(Advice {
        line: Line::LastSquare,
        settled: Settled::new(size, Line::LastSquare, 0),
        aim: Aim::Circle { clockwise },
        tile: owner(square),
        square,
        purpose: Purpose::Circle,
        next: board.move_into(hole, direction)?,
    })
}

/// Says whether half of the twelve clockwise moves of a full turn are enough.
///
/// The tiles are listed clockwise from the bottom right.
fn is_clockwise(mut tiles: [u16; 4], mut hole: usize) -> bool {
    (0..6).any(|_| {
        let from = (hole + 3) % 4;
        tiles.swap(hole, from);
        hole = from;
        hole == 0 && tiles[2] < tiles[3] && tiles[3] < tiles[1]
    })
}
