//! The sliding puzzle's rules: boards, moves, shuffles and board text.

mod answer;
mod board;
mod check;
mod error;
mod goal;
mod metric;
mod moves;
mod notation;
mod random;
mod records;
#[cfg(feature = "serde")]
mod serde;
mod shuffle;
mod size;
mod solvable;
mod states;
mod table;
mod terms;
mod text;

pub use board::Board;
pub use check::{Problem, Verdict};
pub use error::{BoardError, Cause, Excerpt, MoveCause, MoveError};
pub use goal::{Goal, GoalError};
pub use metric::{Metric, MetricError};
pub use moves::{Direction, Move};
pub use notation::By;
pub use random::Random;
pub use records::Records;
pub use size::Size;
pub use solvable::Unsolvable;
pub use states::{Packing, StateSet, is_same};
pub use table::{Request, RowKind, TableError, TableReader, TableRow};
pub use text::{BoardReader, Fault, Found, Lack, plain_form};
