//! Sliding puzzles with a shortest-path solver, playing cards, deques and word
//! arrangements.
//!
//! | To | Start at |
//! | --- | --- |
//! | read, shuffle and play a puzzle | [`Board`] |
//! | solve one | [`Solver`] |
//! | sort, cut and shuffle a deck | [`Card`], [`Deque`] |
//! | list, count and number orderings | [`arrangements`] |
//!
//! Randomness and time are arguments, so the crate needs no platform support.

pub mod arrangements;
mod card;
mod deque;
#[doc(hidden)]
pub mod method;
mod puzzle;
mod solver;

pub use card::{Card, Color};
pub use deque::Deque;
pub use puzzle::{
    Board, BoardError, Direction, Goal, GoalError, Move, MoveError, Unsolvable,
};
pub use solver::{Search, SolveError, Solver};

/// What the workspace's other crates need beyond the API.
///
/// Like every item that is hidden from these docs, it may change in any
/// release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        puzzle::{Excerpt, Size, decode},
        solver::{MOST_PROVABLE_SQUARES, Networks, PdbCache, network},
    };
}

// The unit tests share the integration tests' breadth-first search.
#[cfg(all(test, not(target_arch = "wasm32")))]
extern crate self as rearrange;
#[cfg(all(test, not(target_arch = "wasm32")))]
#[path = "../tests/common/mod.rs"]
mod common;

/// Runs the README's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
