//! Sliding puzzles with a shortest-path solver, playing cards, deques and word
//! arrangements.
//!
//! | To | Start at |
//! | --- | --- |
//! | read, shuffle and play a puzzle | [`Board`] |
//! | solve one | [`solve`], or [`Solver`] for many |
//! | set and mark work | [`Generator`], [`Board::check`] |
//! | run and measure A* and its kin | [`textbook`] |
//! | sort, cut and shuffle a deck | [`Card`], [`Deque`] |
//! | list, count and number orderings | [`arrangements`] |
//!
//! Only [`solve`] reads a clock. Elsewhere randomness and time are arguments, so
//! the crate needs no platform support.

pub mod arrangements;
mod card;
mod deque;
mod generate;
#[doc(hidden)]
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

/// What the workspace's other crates need beyond the API.
///
/// Like every item that is hidden from these docs, it may change in any
/// release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        generate::{Generation, GenerationStep},
        puzzle::{
            BoardReader, Excerpt, Found, Random, Request, RowKind, TableError,
            TableReader, TableRow,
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

/// Runs the README's Rust example as a test, where `solve` has a clock.
#[cfg(all(doctest, not(target_arch = "wasm32")))]
#[doc = include_str!("../README.md")]
struct Readme;
