//! The sliding puzzle's rules: boards, moves, shuffles and board text.

mod board;
mod goal;
mod grid;
mod moves;
mod notation;
mod shuffle;
mod size;
mod solvable;
mod text;

pub use board::{Board, BoardError};
pub use goal::{Goal, GoalError};
pub use moves::{Direction, Move};
pub use notation::MoveError;
pub use size::Size;
pub use solvable::Unsolvable;
pub use text::decode;
