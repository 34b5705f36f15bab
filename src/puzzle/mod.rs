//! The sliding puzzle's rules: boards, moves, shuffles and board text.

mod board;
mod error;
mod goal;
mod grid;
mod moves;
mod notation;
mod shuffle;
mod size;
mod solvable;
mod text;

pub use board::Board;
pub use error::{BoardError, Excerpt, MoveError};
pub use goal::{Goal, GoalError};
pub use moves::{Direction, Move};
pub use size::Size;
pub use solvable::Unsolvable;
pub use text::decode;
