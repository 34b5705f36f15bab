//! Sliding puzzles with a shortest-path solver, playing cards, deques and word
//! arrangements.
//!
//! | To | Start at |
//! | --- | --- |
//! | read, shuffle and play a puzzle | [`Board`] |
//! | teach one, with a reason for each move | [`method`] |
//! | solve one | [`solve`], or [`Solver`] for many |
//! | set and mark work | [`Generator`], [`Board::check`] |
//! | run and measure A* and its kin | [`textbook`] |
//! | sort, cut and shuffle a deck | [`Card`], [`Deque`] |
//! | list, count and number orderings | [`arrangements`] |
//!
//! ```
//! use rearrange::{Board, Direction, Solver};
//!
//! let mut board: Board = "1 2 3/4 5 6/7 8 0".parse()?;
//! board.play_direction(Direction::Down);
//! board.play_direction(Direction::Right);
//! assert_eq!(board.grid(), "1 2 3\n4 _ 5\n7 8 6");
//!
//! # #[cfg(not(target_arch = "wasm32"))] {
//! let solution = Solver::default().solve(&board)?;
//! assert_eq!(solution.moves()[0].to_string(), "5L");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Only [`solve`] and [`Solver::solve`] read a clock. Elsewhere randomness and
//! time are arguments, so the crate needs no platform support.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `serde` | `Serialize` and `Deserialize` for [`Board`], [`Move`], [`Direction`], [`Size`], [`Goal`], [`Metric`] and [`By`] |
//! | `internal` | what the project's own pages and package need, which may change in any release |

// Without that feature, the code that only it reaches is left unused.
#![cfg_attr(not(feature = "internal"), allow(dead_code, unused_imports))]

pub mod arrangements;
mod card;
mod deque;
mod generate;
pub mod method;
mod puzzle;
mod solver;
pub mod textbook;

pub use card::{Card, Color};
pub use deque::Deque;
pub use generate::{GenerateError, Generator};
pub use puzzle::{
    Board, BoardError, By, Direction, Goal, GoalError, Metric, MetricError,
    Move, MoveError, Problem, Size, Unsolvable, Verdict,
};
#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
pub use solver::solve;
pub use solver::{Search, SolveError, Solver};

/// What the project's other crates need beyond the API. Like all that the
/// feature `internal` adds, it may change in any release.
#[cfg(feature = "internal")]
pub mod internal {
    pub use crate::{
        generate::{Generation, GenerationStep},
        puzzle::{
            BoardReader, Cause, Excerpt, Fault, Found, Lack, MoveCause, Random,
            Request, RowKind, TableError, TableReader, TableRow, plain_form,
        },
        solver::{Cache, MOST_PROVABLE_SQUARES, Networks, network},
    };
}

// The unit tests share the integration tests' breadth-first search.
#[cfg(all(test, not(target_arch = "wasm32")))]
extern crate self as rearrange;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/common/mod.rs"]
mod common;

/// Runs the manual's Rust examples as tests, where `solve` has a clock.
#[cfg(all(doctest, not(target_arch = "wasm32")))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/rust.md")]
struct Readme;
