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

// Each WebAssembly module uses a part of the private code. What none of them
// uses shows in a build of all four.
#![cfg_attr(
    not(all(
        feature = "wasm-game",
        feature = "wasm-coach",
        feature = "wasm-solver",
        feature = "wasm-library",
    )),
    allow(dead_code, unused_imports)
)]

pub mod arrangements;
mod card;
mod deque;
mod puzzle;
mod solver;
mod words;

#[cfg(feature = "wasm-coach")]
mod coach;
#[cfg(feature = "wasm-game")]
mod game;
#[cfg(feature = "wasm-game")]
mod picture;
#[cfg(feature = "wasm-page")]
mod stored;
#[cfg(feature = "wasm-base")]
mod web;

pub use card::{Card, Color};
pub use deque::Deque;
pub use puzzle::{Board, BoardError, Direction, Move, MoveError, Unsolvable};
pub use solver::{Search, SolveError, Solver};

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
