//! The sliding puzzle's rules: boards, moves, shuffles and board text.

mod board;
mod grid;
mod moves;
mod notation;
mod shuffle;
mod size;
mod solvable;
mod text;

pub use board::{Board, BoardError};
pub use moves::{Direction, Move};
pub use notation::MoveError;
pub(crate) use size::Size;
pub use solvable::Unsolvable;
pub(crate) use text::decode;
