//! The method that people use, as advice with no words: one hole, Rows goal.
//!
//! Rows are finished from the top until two are left, those two by columns from
//! the left, and the last four squares by circling. Advice depends on the board
//! alone, so a player may stray at any time.
//!
//! ```
//! use rearrange::method::{Aim, Line, advise};
//!
//! let board = "2 0 5/7 6 1/4 3 8".parse()?;
//! let advice = advise(&board)?;
//! assert_eq!((advice.line, advice.aim), (Line::Row(0), Aim::Place));
//! assert_eq!((advice.tile, advice.square), (1, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod circle;
mod line;
mod pair;
mod route;

pub use advice::{Advice, Aim, NoAdvice, Purpose, Walk};
pub use line::{Line, Settled, finished_lines, lines};

use crate::{Board, Direction, Move};
use route::Task;

/// Gives the next move on a board, and what it is for.
pub fn advise(board: &Board) -> Result<Advice, NoAdvice> {
    check(board)?;
    let line = lines(board.size()).find(|line| !line.is_finished(board));
    line.and_then(|line| plan(board, line)).ok_or(NoAdvice::Solved)
}

/// Gives the moves that the advice leads through, if the method applies.
pub fn solve(board: &Board) -> Option<Vec<Move>> {
    solve_through(board, Line::LastSquare)
}

/// Gives the advised moves until a line and all before it are finished.
pub fn solve_through(board: &Board, last: Line) -> Option<Vec<Move>> {
    check(board).ok()?;
    let (mut board, mut moves) = (board.clone(), Vec::new());
    for line in lines(board.size()).take_while(|&line| line <= last) {
        while !line.is_finished(&board) {
            let advice = plan(&board, line)?;
            // Advice never changes during a walk, so one plan serves it all.
            let (route, tile) = match advice.purpose {
                Purpose::Walk(walk) => (walk.route, advice.tile),
                _ => (Vec::new(), advice.next.tile),
            };
            for from in route.into_iter().chain(board.square_of(tile)) {
                let hole = board.holes()[0];
                let step =
                    board.move_into(hole, Direction::between(from, hole))?;
                board.play(step);
                moves.push(step);
            }
        }
    }
    Some(moves)
}

/// Checks that the method applies.
fn check(board: &Board) -> Result<(), NoAdvice> {
    if board.holes().len() > 1 {
        return Err(NoAdvice::SeveralHoles);
    }
    board.is_solvable().then_some(()).ok_or(NoAdvice::Unsolvable)
}

/// Advises on the first unfinished line of a board that passed the check.
fn plan(board: &Board, line: Line) -> Option<Advice> {
    let size = board.size();
    if line == Line::LastSquare {
        return circle::advise(board);
    }
    let singles = line.squares(size).len() - 2;
    let squares = line.squares(size).take(singles);
    let placed = squares.take_while(|&at| line::is_home(board, at)).count();
    let square = line.squares(size).nth(placed)?;
    let task = if placed < singles {
        Task::new(Aim::Place, line::owner(square), square)
    } else {
        pair::task(board, line, square)
    };
    route::advise(board, line, Settled::new(size, line, placed), &task)
}
